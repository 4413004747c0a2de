// Package gorm stands in for GORM, with the signatures that the tests call.
package gorm

import "context"

type DB struct{ Error error }

func (db *DB) Model(value any) *DB                   { return db }
func (db *DB) Table(name string, args ...any) *DB    { return db }
func (db *DB) Where(query any, args ...any) *DB      { return db }
func (db *DB) Select(query any, args ...any) *DB     { return db }
func (db *DB) Omit(columns ...string) *DB            { return db }
func (db *DB) Find(dest any, conds ...any) *DB       { return db }
func (db *DB) Update(column string, value any) *DB   { return db }
func (db *DB) UpdateColumn(column string, v any) *DB { return db }
func (db *DB) Updates(values any) *DB                { return db }
func (db *DB) UpdateColumns(values any) *DB          { return db }
func (db *DB) Save(value any) *DB                    { return db }
func (db *DB) Create(value any) *DB                  { return db }
func (db *DB) Delete(value any, conds ...any) *DB    { return db }
func (db *DB) Exec(sql string, values ...any) *DB    { return db }
func (db *DB) Raw(sql string, values ...any) *DB     { return db }

type Interface[T any] interface {
	Where(query any, args ...any) Interface[T]
	Update(ctx context.Context, name string, value any) (int, error)
	Delete(ctx context.Context) (int, error)
}

func G[T any](db *DB) Interface[T] { return nil }
