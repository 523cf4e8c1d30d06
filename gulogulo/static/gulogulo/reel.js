/** Frames of a pull, live or from its film, played back smoothly. */

/**
 * @typedef {object} Frame
 * @property {"reach" | "lift" | "watch" | "safe" | "alarm"} stage
 * @property {number} egg
 * @property {number[]} picture x, y and angle of each egg by number, and then of the pole
 * @property {[number, number]} paw
 * @property {number} [tick]
 * @property {boolean} [steered]
 * @property {number} [patience]
 * @property {number} [time]
 * @property {"bot" | "careless"} [finisher]
 * @property {boolean} [again]
 */

export const EGGS = 22;
export const PER_MM = 5;
export const GONE = -9999;

const TICKS_PER_SECOND = 30;
const PICTURES_PER_SECOND = 10;
const PICTURE_SIZE = 3 * (EGGS + 1);
const CUSHION = 2;
const MOST_FRAMES = 120;

export class Reel {
  /** @param {Frame[]} frames @param {boolean} live */
  constructor(frames, live) {
    this.frames = frames;
    this.live = live;
    this.egg = frames[0].egg;
    this.progress = 0;
  }

  get newest() {
    return this.frames.at(-1);
  }

  get ended() {
    return this.frames.length === 1;
  }

  /** Whether it goes as far as the verdict. */
  get decided() {
    return ["safe", "alarm"].includes(this.newest.stage);
  }

  skipToEnd() {
    this.frames = [this.newest];
  }

  /** Whether the frame belongs to this pull. @param {Frame} frame */
  continuesWith(frame) {
    return frame.egg === this.egg && frame.again === this.newest.again && frame.tick > this.newest.tick;
  }

  /** @param {Frame} frame */
  add(frame) {
    this.frames.push(frame);
    this.frames.splice(0, this.frames.length - MOST_FRAMES);
  }

  /**
   * Moves on, the faster the more frames are waiting.
   * @param {number} seconds
   * @param {number} haste how much faster for each one
   * @returns {Frame} a blend of the two frames that it is between
   */
  advance(seconds, haste) {
    // The ending comes all at once, as soon as it is stored, and is no backlog.
    const undecided = this.frames.filter(({ stage }) => stage !== "safe" && stage !== "alarm");
    const backlog = Math.max(0, undecided.length - 1 - CUSHION);
    const rate = this.live ? TICKS_PER_SECOND * (1 + backlog * haste) : PICTURES_PER_SECOND;
    this.progress += seconds * rate;
    for (; this.progress >= 1 && !this.ended; this.progress--) this.frames.shift();
    if (this.ended) this.progress = 0;
    const [from, to = from] = this.frames;
    const blend = (a, b) => (b === GONE ? a : a + (b - a) * this.progress);
    return {
      ...from,
      picture: from.picture.map((number, index) => blend(number, to.picture[index])),
      paw: from.paw.map((number, index) => blend(number, to.paw[index])),
    };
  }
}

/**
 * The reel of a pull that this screen did not see happen.
 * @param {{egg: number, alarm: string | null, film: string}} pulled
 */
export async function project({ egg, alarm, film }) {
  const bytes = Uint8Array.from(atob(film), (letter) => letter.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const changes = new DataView(await new Response(inflated).arrayBuffer());
  const pictures = [];
  let picture = Array(PICTURE_SIZE).fill(0);
  for (let at = 0; at < changes.byteLength; at += 4 * PICTURE_SIZE) {
    picture = picture.map((number, index) => number + changes.getInt32(at + 4 * index, true));
    pictures.push(picture);
  }
  // A film runs on for a second after an alarm.
  const end = alarm ? Math.max(1, pictures.length - PICTURES_PER_SECOND) : pictures.length - 1;
  const frames = pictures.map((picture, index) => {
    const paw = picture.slice(3 * egg, 3 * egg + 2).map((number) => number / PER_MM);
    const going = picture[3 * egg + 1] === GONE ? "watch" : "lift";
    return { stage: index < end ? going : alarm ? "alarm" : "safe", egg, picture, paw };
  });
  return new Reel(frames, false);
}
