// Small helpers for the document. Text goes in as text, never as markup.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} properties
 * @param {...(Node | string)} children
 */
export function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Leaves equal text alone, since a screen reader would repeat it.
 * @param {Node} node @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {HTMLElement} canvas */
export function context2d(canvas) {
  const context = canvas instanceof HTMLCanvasElement && canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** Shows a message over the stage. An empty one hides it. @param {string} message */
export function notify(message) {
  setText(byId("notice-text"), message);
  byId("notice").hidden = message === "";
}
