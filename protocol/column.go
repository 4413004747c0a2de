package protocol

import (
	"bytes"
	"database/sql/driver"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/protocol/entity"
)

// columnFor decides how a Go type is stored. A pointer may be null.
func columnFor(name string, t reflect.Type) (entity.Column, error) {
	c := entity.Column{Name: name, Nullable: t.Kind() == reflect.Pointer}
	if c.Nullable {
		t = t.Elem()
	}
	pointer := reflect.New(t)
	_, marshals := pointer.Interface().(encoding.TextMarshaler)
	_, unmarshals := pointer.Interface().(encoding.TextUnmarshaler)
	_, valuer := pointer.Interface().(driver.Valuer)
	zero := pointer.Elem()
	switch {
	case t == reflect.TypeFor[time.Time]():
		c.Kind = entity.Time
	case marshals && unmarshals, t.Kind() == reflect.String:
		c.Kind = entity.Text
	case zero.CanInt(), zero.CanUint():
		c.Kind = entity.Int
	case zero.CanFloat():
		c.Kind = entity.Float
	case t.Kind() == reflect.Bool:
		c.Kind = entity.Bool
	case t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		c.Kind = entity.Bytes
		if _, isJSON := pointer.Interface().(json.Marshaler); isJSON { // such as json.RawMessage
			c.Kind = entity.JSON
		}
	case valuer:
		return c, fmt.Errorf("%s has no form that every database stores; for a column that may be null, use a pointer", t)
	default:
		c.Kind = entity.JSON
		return c, checkVisible(t, map[reflect.Type]bool{})
	}
	return c, nil
}

// checkVisible refuses a type with a struct in it that JSON would store as {}, whatever it held.
func checkVisible(t reflect.Type, seen map[reflect.Type]bool) error {
	switch reflect.New(t).Interface().(type) {
	case json.Marshaler, encoding.TextMarshaler:
		return nil
	}
	if seen[t] {
		return nil
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return checkVisible(t.Elem(), seen)
	case reflect.Struct:
		visible := t.NumField() == 0
		for field := range t.Fields() {
			if !field.IsExported() && !field.Anonymous {
				continue
			}
			visible = true
			if field.Tag.Get("json") == "-" {
				continue
			}
			if err := checkVisible(field.Type, seen); err != nil {
				return err
			}
		}
		if !visible {
			return fmt.Errorf("%s has no exported field, so its value would be lost; give it MarshalText and UnmarshalText", t)
		}
	default:
	}
	return nil
}

// encode returns v as it is stored, sharing no memory with it. It refuses what
// any one of the databases would refuse or change, so that they all agree.
func encode(c entity.Column, v reflect.Value) (any, error) {
	if c.Nullable {
		if v.IsNil() {
			return nil, nil
		}
		v = v.Elem()
	}
	pointer := reflect.New(v.Type()) // for methods with a pointer receiver
	pointer.Elem().Set(v)
	switch c.Kind {
	case entity.Text:
		return encodeText(pointer)
	case entity.Int:
		if v.CanInt() {
			return v.Int(), nil
		}
		if v.Uint() > math.MaxInt64 {
			return nil, fmt.Errorf("%d is above the largest integer that can be stored, %d", v.Uint(), int64(math.MaxInt64))
		}
		return int64(v.Uint()), nil
	case entity.Float:
		if math.IsNaN(v.Float()) || math.IsInf(v.Float(), 0) {
			return nil, fmt.Errorf("%v is not a finite number", v.Float())
		}
		return v.Float(), nil
	case entity.Bool:
		return v.Bool(), nil
	case entity.Time:
		t := v.Interface().(time.Time).UTC().Truncate(time.Millisecond) // all that MongoDB keeps
		if t.Year() < 1 || t.Year() > 9999 {
			return nil, fmt.Errorf("the year %d is not between 1 and 9999", t.Year())
		}
		return t, nil
	case entity.Bytes:
		return append([]byte{}, v.Bytes()...), nil
	}
	data, err := json.Marshal(pointer.Interface())
	return string(data), err
}

func encodeText(pointer reflect.Value) (any, error) {
	text := pointer.Elem().String()
	if m, ok := pointer.Interface().(textCodec); ok {
		data, err := m.MarshalText()
		if err != nil {
			return nil, err
		}
		text = string(data)
	}
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return nil, errors.New("text must be UTF-8 without NUL")
	}
	return text, nil
}

type textCodec interface {
	encoding.TextMarshaler
	encoding.TextUnmarshaler
}

// decode returns a new value of type t, which shares no memory with stored.
// Null in a column that is not a pointer reads as the zero value.
func decode(c entity.Column, t reflect.Type, stored any) (reflect.Value, error) {
	result := reflect.New(t).Elem()
	if stored == nil {
		return result, nil
	}
	target := result
	if c.Nullable {
		result.Set(reflect.New(t.Elem()))
		target = result.Elem()
	}
	return result, decodeInto(c.Kind, target, stored)
}

func decodeInto(kind entity.Kind, v reflect.Value, stored any) error {
	text, isText := stored.(string)
	data, isBytes := stored.([]byte)
	n, isInt := integer(stored)
	f, isFloat := stored.(float64)
	switch {
	case kind == entity.Text && isText:
		if u, ok := v.Addr().Interface().(textCodec); ok {
			return u.UnmarshalText([]byte(text))
		}
		v.SetString(text)
	case kind == entity.Int && isInt && v.CanInt() && !v.OverflowInt(n):
		v.SetInt(n)
	case kind == entity.Int && isInt && v.CanUint() && n >= 0 && !v.OverflowUint(uint64(n)):
		v.SetUint(uint64(n))
	case kind == entity.Float && isFloat:
		v.SetFloat(f)
	case kind == entity.Float && isInt:
		v.SetFloat(float64(n))
	case kind == entity.Bool && (stored == true || stored == false || isInt):
		v.SetBool(stored == true || n != 0)
	case kind == entity.Time:
		at, err := instant(stored)
		v.Set(reflect.ValueOf(at))
		return err
	case kind == entity.Bytes && isBytes:
		v.SetBytes(bytes.Clone(data))
	case kind == entity.JSON && isText:
		return json.Unmarshal([]byte(text), v.Addr().Interface())
	default:
		return fmt.Errorf("%.80q, a %T, does not fit %s", fmt.Sprint(stored), stored, v.Type())
	}
	return nil
}

// integer reads a whole number. MongoDB's shell writes those as floats.
func integer(stored any) (int64, bool) {
	v := reflect.ValueOf(stored)
	switch {
	case v.CanInt():
		return v.Int(), true
	case v.CanFloat() && v.Float() == math.Trunc(v.Float()) && math.Abs(v.Float()) <= 1<<53:
		return int64(v.Float()), true
	}
	return 0, false
}

func instant(stored any) (time.Time, error) {
	if at, ok := stored.(time.Time); ok {
		return at.UTC(), nil
	}
	text := fmt.Sprint(stored)
	if at, err := time.Parse(time.DateTime, text); err == nil { // SQLite's CURRENT_TIMESTAMP
		return at, nil
	}
	at, err := time.Parse(time.RFC3339, text)
	return at.UTC(), err
}
