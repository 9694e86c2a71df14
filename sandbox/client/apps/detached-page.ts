import { element } from "../../shared/dom";

/** Stands in for the browser window that Foundry 14 opens: another document, with the same styles. */
export function openDetachedPage(): Document {
  const style = "position: fixed; inset: 0; z-index: 1000; width: 100%; height: 100%; border: none";
  const frame = element("iframe", { class: "detached", style });
  const page = document.body.appendChild(frame).contentDocument as Document;
  for (const sheet of document.querySelectorAll("style, link[rel=stylesheet]")) page.head.append(sheet.cloneNode(true));
  page.body.className = document.body.className;
  return page;
}
