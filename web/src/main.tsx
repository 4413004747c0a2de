import { render } from "preact";
import { keepsDigits } from "./api/json";
import { App } from "./app/App";
import mark from "./app/mark.svg";
import { followLinks } from "./app/router";
import { applyTheme } from "./app/ThemeSwitch";
import { Empty } from "./ui/states";
import "./styles/tokens.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/content.css";
import "./styles/diagram.css";
import "./styles/editors.css";
import "./styles/operate.css";
import "./styles/conversation.css";
import "./styles/queues.css";
import "./styles/insights.css";
import "./styles/tasks.css";
import "./styles/libraries.css";

const tooOld = (
  <Empty title="This browser is too old for Studio">
    It would round large numbers in your data. Use Chrome 123, Firefox 146, Safari 18.4 or later.
  </Empty>
);

// The page's own address for the icon is relative, and would go wrong as the view changes.
document.querySelector("link[rel=icon]")?.setAttribute("href", mark);
applyTheme();
followLinks();
render(keepsDigits ? <App /> : tooOld, document.getElementById("studio")!);
