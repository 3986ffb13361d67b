// The worker that keeps the tables. It is never long busy, so a tap is answered at once.

import { connect } from "./calls.js";
import { Python } from "./python.js";
import { forgetSolved } from "./solved.js";
import { Storage } from "./storage.js";

const storage = new Storage();
/** @type {ReturnType<Python["make"]>} */
let host;

const page = connect(self, {
  async start() {
    let compiledIsHere = false;
    page("arrived", "coach").then(() => (compiledIsHere = true));
    const [python, stored] = await Promise.all([Python.start(page("arrived", "rest")), storage.read()]);
    if (compiledIsHere) await python.addCompiled();
    host = python.make("threes.pocket.host.Host", python.offer(browser), stored);
    python.dropNativeFiles();
    host("keep").catch(console.error);
  },
  answer: (...given) => host("answer", ...given),
  visit: (...given) => host("visit", ...given),
  hear: (...given) => host("hear", ...given),
});

/** @type {Parameters<Python["offer"]>[0]} See `browser.py`. */
const browser = {
  tell: (socket, text) => page("tell", socket, text),
  think: (job) => page("think", job),
  async store(blocks, vital) {
    try {
      await storage.write(blocks).catch(async (error) => {
        if (!(error.name === "QuotaExceededError" && (await forgetSolved()))) throw error;
        await storage.write(blocks); // A game matters more than a solved table.
      });
      return true;
    } catch (error) {
      if (vital) await page("unstored", error.name);
      return false;
    }
  },
};
