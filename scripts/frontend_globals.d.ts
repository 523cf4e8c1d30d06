/** Every page loads htmx as a plain script. */
declare const htmx: {
  swap(request: { text: string; target: Element; sourceElement: Element; swap: string }): Promise<void>;
};
