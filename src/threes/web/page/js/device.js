// What this device remembers: its token, its preferences and its past tables.

import { STORAGE } from "./edition.js";

const MOST_TABLES = 50;
const unsaved = new Map(); // For a browser that refuses storage: good until the page is closed.

export function recall(key, otherwise = null) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`${STORAGE}.${key}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** To remember null is to forget. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`${STORAGE}.${key}`);
    else localStorage.setItem(`${STORAGE}.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  return value;
}

/** 128 random bits. Unlike `randomUUID`, this is there on plain HTTP too. */
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Null, if storage is new or was cleared, until the server has looked for its copy in a cookie. */
export let token = recall("token");

export function keepToken(known) {
  token = remember("token", known);
}

export const pastTables = () => recall("tables", []);

export const pastTable = (code) => pastTables().find((table) => table.code === code);

export function noteTable(code, facts) {
  const noted = { code, when: Date.now(), ...pastTable(code), ...facts };
  const others = pastTables().filter((table) => table.code !== code);
  remember("tables", [noted, ...others].slice(0, MOST_TABLES));
}
