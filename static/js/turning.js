/** When the device is turned, WebKit at times keeps the styles of the old shape. Changing a sheet wakes it. */

const sheet = /** @type {HTMLLinkElement} */ (document.getElementById("sideways"));
let width = innerWidth;

addEventListener("resize", () => {
  if (innerWidth === width || !navigator.vendor.startsWith("Apple")) return;
  width = innerWidth;
  sheet.media = sheet.media ? "" : "all";
});
