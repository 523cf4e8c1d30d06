/** The types of what a board's hooks are given, for JSDoc. The contract is in docs/board-contract.md. */

/**
 * @typedef {object} Table
 * @property {HTMLElement} board
 * @property {string} code
 * @property {number | null} seat
 * @property {"page" | "tv" | "replay"} surface
 * @property {Record<string, unknown>[]} legal
 * @property {boolean} speaker
 * @property {boolean} shared
 * @property {(input: unknown) => void} steer
 * @property {(...parts: (string | Node)[]) => void} say
 * @property {(text: string, picture: string) => Promise<void>} hold
 * @property {(isOpen: boolean) => void} introducing
 */

export {};
