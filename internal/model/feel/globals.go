package feel

// withGlobals is the Vars of an Env that has Globals.
type withGlobals Env

func (env *withGlobals) Get(name string) (Value, bool) {
	var own Value
	var hasOwn bool
	if env.Vars != nil {
		own, hasOwn = env.Vars.Get(name)
	}
	members, isContext := own.(*Context)
	if hasOwn && !isContext {
		return own, true
	}
	global, isGlobal := env.Globals.Get(name)
	fixed, _ := global.(*Context)
	switch {
	case !isGlobal:
		return own, hasOwn
	case !hasOwn || fixed == nil:
		return global, true
	}
	members = members.Clone()
	for member, value := range fixed.All() {
		members.Set(member, value)
	}
	return members, true
}
