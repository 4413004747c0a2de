package feel

func (l *library) addContexts() {
	getValue := func(_ *run, a []Value) Value {
		v, _ := a[0].(*Context).Get(a[1].(string))
		return v
	}
	l.add("get value(m: context, key: string)", getValue)
	l.addCamunda("get value(context: context, key: string)", getValue)
	l.addCamunda("get value(context: context, keys: list)", func(r *run, a []Value) Value {
		keys, ok := each[string](r, a[1].([]Value))
		v := a[0]
		for _, key := range keys {
			c, _ := v.(*Context)
			v, _ = c.Get(key)
		}
		return valid(v, ok && len(keys) > 0)
	})
	l.add("get entries(m: context)", getEntries)
	l.addCamunda("get entries(context: context)", getEntries)
	l.add("context(entries: list)", func(r *run, a []Value) Value { return r.contextOf(a[0].([]Value), l.standard) })

	put := func(r *run, a []Value) Value {
		keys, ok := each[string](r, asList(a[1]))
		if !ok || len(keys) == 0 || len(keys) > maxValueDepth {
			return nil
		}
		return r.put(a[0].(*Context), keys, a[2], !l.standard)
	}
	l.add("context put(context: context, key: string, value)", put)
	l.add("context put(context: context, keys: list, value)", put)
	l.add("context merge(contexts: list)", mergeContexts)
	l.addCamunda("context merge(contexts...)", mergeContexts)
	// These two are the older names that Camunda still accepts.
	l.add("put(context: context, key: string, value)", put)
	l.add("put all(contexts: list)", mergeContexts)
	l.add("put all(contexts...)", mergeContexts)
}

func getEntries(r *run, a []Value) Value {
	c := a[0].(*Context)
	r.spend(6 * c.Len())
	r.allocate(c.Len() * (entriesSize(2) + itemSize))
	pairs := make([]Value, c.Len())
	for i, e := range c.list() {
		pairs[i] = &Context{entries: []entry{{"key", e.name}, {"value", e.value}}}
	}
	return pairs
}

func (r *run) contextOf(list []Value, uniqueKeys bool) Value {
	pairs, ok := each[*Context](r, list)
	if !ok {
		return nil
	}
	c := NewContext()
	for i, pair := range pairs {
		key, _ := pair.Get("key")
		name, named := key.(string)
		v, ok := pair.Get("value")
		if !named || !ok {
			return r.null("entry %d needs a key, which is a string, and a value", i+1)
		}
		r.spend(2 + len(name)/bytesPerStep)
		c.Set(name, v)
		if uniqueKeys && c.Len() <= i {
			return r.null("the key %s is given twice", shown{name})
		}
	}
	return c
}

// put returns c with v at the path keys. With create, it makes the contexts on
// the way that are missing; without, it gives null.
func (r *run) put(c *Context, keys []string, v Value, create bool) Value {
	if len(keys) > 1 {
		old, _ := c.Get(keys[0])
		inner, ok := old.(*Context)
		if !ok && !create {
			return r.null("the entry %s is not a context", shown{keys[0]})
		}
		v = r.put(inner, keys[1:], v, create)
		if v == nil {
			return nil
		}
		r.allocate(resultSize(v))
	}
	r.spend(2*c.Len() + 2 + len(keys[0])/bytesPerStep)
	c = c.Clone()
	c.Set(keys[0], v)
	return c
}

func mergeContexts(r *run, a []Value) Value {
	contexts, ok := each[*Context](r, a[0].([]Value))
	merged := NewContext()
	for _, c := range contexts {
		for name, v := range c.All() {
			r.spend(2 + len(name)/bytesPerStep)
			merged.Set(name, v)
		}
	}
	return valid(merged, ok)
}
