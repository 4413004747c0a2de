import { StyleModule } from "style-mod";

// CodeMirror makes a style sheet, which the content security policy admits only with the page's
// nonce. The libraries that embed it have no option to pass one on, so it is added here.
const nonce = document.querySelector<HTMLElement>("meta[property=csp-nonce]")?.nonce;
const mount = StyleModule.mount.bind(StyleModule);
StyleModule.mount = (root, modules) => mount(root, modules, { nonce });
