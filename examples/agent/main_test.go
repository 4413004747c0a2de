package main

func Example() {
	run("", Ticket{Question: "My order A-17 arrived broken."})
	// Output:
	// user: My order A-17 arrived broken.
	//   calls find_order {"number":"A-17"}
	//   gets {"item":"teapot","number":"A-17","total":"40 EUR"}
	//   calls ask_manager {"request":"Refund 40 EUR for a broken teapot?"}
	//   gets {"approved":true}
	//   calls refund {"number":"A-17"}
	//   gets refunded A-17
	// assistant: I am sorry about the teapot. We have refunded 40 EUR.
	// 4 model calls, 1080 tokens
}

func Example_endpoint() {
	elsewhere := serveStandIn()
	defer elsewhere.Close()
	run(elsewhere.URL, Ticket{Model: "any"})
	// Output:
	// 0 model calls, 0 tokens
	// incident: {{secrets.ENDPOINT}}: the input data.userPrompt.prompt is missing or null, and there is no document
}
