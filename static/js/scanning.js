/** Sends a photo of a card to the server, and puts what it reads into the field for codes and links. */

import { insist, textOf } from "./requests.js";

const LARGEST_BYTES = 60_000;

const form = /** @type {HTMLFormElement} */ (document.getElementById("scan"));
const camera = /** @type {HTMLInputElement} */ (form.querySelector("[type=file]"));
const problem = /** @type {HTMLElement} */ (form.querySelector(".problem"));

camera.addEventListener("change", async () => {
  const [photo] = camera.files ?? [];
  if (!photo) return;
  problem.textContent = "";
  const failed = () => {
    problem.textContent = String(problem.dataset.failed);
  };
  await read(photo, failed).catch(failed);
  camera.value = "";
});

/**
 * @param {Blob} photo
 * @param {() => void} unanswered
 */
async function read(photo, unanswered) {
  const body = new FormData(form);
  body.append("photo", await smallEnough(await createImageBitmap(photo)), "card.jpg");
  const { response, text } = await insist(form.action, { method: "POST", body }, unanswered);
  problem.textContent = response.ok ? "" : textOf(text);
  if (!response.ok) return;
  const field = /** @type {HTMLInputElement} */ (document.getElementById("code"));
  field.value = text;
  field.scrollIntoView({ block: "center" });
  field.form?.requestSubmit();
}

/**
 * @param {ImageBitmap} image
 * @returns {Promise<Blob>}
 */
async function smallEnough(image, longestSide = 1200) {
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width * scale, image.height * scale];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  /** @type {Blob} */
  const jpeg = await new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no picture"))), "image/jpeg", 0.4),
  );
  return jpeg.size <= LARGEST_BYTES ? jpeg : smallEnough(image, longestSide * 0.85);
}
