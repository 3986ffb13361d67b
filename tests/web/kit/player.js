// Plays in a page by pressing what is on the screen, up to `most` times, or until the game ends.
// It runs in the page because a round trip for each of some thousand taps would take minutes.
(most) => {
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const pick = (list) => {
    window.whim = ((window.whim ?? 12345) * 48271) % 2147483647;
    return list[window.whim % list.length];
  };

  /** Whether it made a move. */
  function press() {
    const bank = one("[data-key=bank]:enabled");
    if (bank && Number(bank.firstChild.textContent.replace(/\D/g, "")) >= 8) return !bank.click();
    if (one(".keypad :enabled")) {
      const due = all(".keypad .empty").length || 1;
      for (let tapped = 0; tapped < due; tapped++) pick(all(".keypad .pickable")).click();
      return true;
    }
    for (let taps = 0; taps < 3; taps++) pick(all(".tray .pickable:enabled"))?.click();
    while (one(".worth") && !one("[data-key=main]:enabled") && one(".tray [aria-pressed=true]")) {
      one(".tray [aria-pressed=true]").click(); // That pick does not score.
    }
    if (!one("[data-key=main]:enabled") || pick([true, true, true, false])) {
      pick(all(".boxes button:enabled"))?.click();
    }
    const usual = one("[data-key=main]:enabled") ?? one("[data-key=bank]:enabled");
    const main = usual ?? pick(all(".moves button:enabled"));
    main?.click();
    return Boolean(main);
  }

  // The page draws a move in one go, and announces it; so each announcement is a new position.
  const log = one("#announcer");
  const play = () => {
    if (window.pressesLeft > 0 && !one("[data-mood=win]") && press()) window.pressesLeft--;
  };
  window.pressesLeft = most;
  window.player?.disconnect();
  window.player = new MutationObserver(play);
  window.player.observe(log, { childList: true });
  play();
};
