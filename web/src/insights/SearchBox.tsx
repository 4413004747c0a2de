import { Search } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { href, navigate, useParams } from "../app/router";
import { fieldsOf } from "../ui/Dialog";

/** The box that every page has. The key / puts the cursor in it. */
export function SearchBox() {
  const { text = "" } = useParams();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    input.current!.value = text;
  }, [text]);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "/" || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
      // Within a field, a dialog or an editor, the key is theirs.
      const theirs = "input, textarea, select, [contenteditable], dialog, .foreign";
      if (event.target instanceof Element && event.target.closest(theirs)) return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <form
      class="search-box"
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        navigate(href("search", { text: fieldsOf(event.currentTarget)("text").trim() }));
      }}
    >
      <Search size={15} />
      <input
        ref={input}
        name="text"
        aria-label="Find instances"
        placeholder="Find"
        autocomplete="off"
        aria-keyshortcuts="/"
      />
      <kbd aria-hidden>/</kbd>
    </form>
  );
}
