// Tells a browser below the floor so, or sends a TV on to the plain page. Any browser can read this file.
if (
  !(
    "CSS" in window &&
    CSS.supports("(container-type: size) and (height: 1dvh) and selector(:has(a))") &&
    "supports" in HTMLScriptElement &&
    HTMLScriptElement.supports("importmap")
  )
) {
  document.documentElement.setAttribute("data-too-old", "");
  if (document.querySelector("meta[name=plain-tv]") && "CSS" in window && CSS.supports("top", "min(1px, 1em)")) {
    location.replace("?plain");
  }
}
