// Package project tests the project as a whole: its docs, its public surface, its
// stored format and what a program that uses it links.
package project
