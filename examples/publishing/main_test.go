package main

func Example() {
	main()
	// Output:
	// live: hello {"content":{"title":"Hello"},"tags":["news"]}
	// 1 resource.saved "" version 1
	// 2 resource.saved "" version 2
	// 3 resource.activated "preview" version 2
	// 4 resource.deactivated "preview" version 2
	// 5 resource.activated "live" version 2
}
