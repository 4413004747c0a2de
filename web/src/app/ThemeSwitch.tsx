import { Monitor, Moon, Sun } from "lucide-preact";
import { useState } from "preact/hooks";

const KEY = "mortise.theme";
const themes = {
  system: { text: "System theme", icon: Monitor, next: "light" },
  light: { text: "Light theme", icon: Sun, next: "dark" },
  dark: { text: "Dark theme", icon: Moon, next: "system" },
} as const;
type Theme = keyof typeof themes;

/** Applies the theme that was chosen in this browser, and returns it. */
export function applyTheme(): Theme {
  const stored = localStorage.getItem(KEY);
  return (document.documentElement.dataset.theme = stored === "light" || stored === "dark" ? stored : "system");
}

export function ThemeSwitch() {
  const [theme, setTheme] = useState(applyTheme);
  const { text, icon: Icon, next } = themes[theme];
  const change = () => {
    localStorage.setItem(KEY, next);
    setTheme(applyTheme());
  };
  return (
    <button class="quiet" title={`Change to the ${next} theme`} onClick={change}>
      <Icon /> {text}
    </button>
  );
}
