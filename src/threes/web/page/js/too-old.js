// A browser that cannot even read the page's modules would show nothing at all. This is no module,
// and keeps to older syntax, so that it can say why.

addEventListener("error", (event) => {
  const screen = document.getElementById("screen");
  if (!(event.error instanceof SyntaxError) || screen.querySelector(".screen")) return;
  const words = document.createElement("p");
  words.className = "banner";
  words.textContent = "This browser is too old for Threes. Update it, or try another.";
  screen.appendChild(words);
});
