// A browser that cannot even read the page's modules would show nothing at all. This is no module,
// and keeps to older syntax, so that it can say why. The first screen takes the notice away.

addEventListener("error", (event) => {
  const notice = document.getElementById("too-old");
  if (notice && event.error instanceof SyntaxError) notice.hidden = false;
});
