package workload

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
)

// OrderID stands in a sample wherever an instance has its own order's id.
const OrderID = "ORDER-ID-PLACEHOLDER"

// Sample is an order. The benchmark gives the same samples to a peer.
type Sample struct {
	// Variables is about 2 KB of JSON.
	Variables string `json:"variables"`
	// Shipping is what the decision must say, and the id of the end event that must be reached.
	Shipping string `json:"shipping"`
}

// Samples returns the orders that callers place in turn. They are the same each time.
func Samples() []Sample {
	random, samples := rand.New(rand.NewPCG(1, 2)), make([]Sample, 1000)
	for i := range samples {
		samples[i] = sample(random)
	}
	return samples
}

func sample(random *rand.Rand) Sample {
	type object = map[string]any
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	var items []object
	cents := 0
	for range 10 {
		product, quantity := random.IntN(500), 1+random.IntN(3)
		price := 500 + product*10
		cents += quantity * price
		items = append(items, object{
			"sku": fmt.Sprintf("SKU-%05d", product), "quantity": quantity, "price": float64(price) / 100, "warehouse": pick("north", "south", "harbour"),
			"description": fmt.Sprintf("%s %s, %d mm, in a recyclable box with fittings and instructions",
				pick("Oak", "Walnut", "Beech", "Steel"), pick("shelf", "drawer front", "table leg", "picture frame"), 200+product),
		})
	}
	customer, tier := random.IntN(100_000), pick("gold", "silver", "basic", "basic")
	address := object{
		"street": fmt.Sprint(1+random.IntN(200), " ", pick("Mill Lane", "Station Road", "Market Street")), "city": pick("Leeds", "Bristol", "York", "Derby"),
		"postcode": fmt.Sprintf("AB%d %dCD", random.IntN(99), random.IntN(9)), "country": "GB",
	}
	variables, _ := json.Marshal(object{ // it has only text and numbers
		"orderId": OrderID, "tier": tier, "total": float64(cents) / 100,
		"order": object{
			"customer": object{"id": fmt.Sprint("C-", customer), "email": fmt.Sprintf("customer%d@example.com", customer), "language": "en-GB"},
			"items":    items, "shipTo": address, "billTo": address, "currency": "GBP", "channel": pick("web", "app", "phone"),
			"link": "https://shop.example.com/orders/" + OrderID, "note": "If nobody is in, please leave the parcel with the neighbours.",
		},
	})
	if tier == "gold" || tier == "silver" && cents >= 500_00 || cents >= 800_00 {
		return Sample{string(variables), "express"}
	}
	return Sample{string(variables), "standard"}
}
