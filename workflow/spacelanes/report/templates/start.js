// Tabs, the loader's answers and the reproducers; then the parts that need the packed data.

for (const tabs of document.querySelectorAll(".tabs")) {
  const buttons = tabs.querySelectorAll(":scope > .chips > button");
  const panes = tabs.querySelectorAll(":scope > .pane");
  buttons.forEach((button, chosen) =>
    button.addEventListener("click", () => {
      buttons.forEach((other, number) => other.setAttribute("aria-pressed", number === chosen));
      panes.forEach((pane, number) => (pane.hidden = number !== chosen));
    }));
}

for (const answer of document.querySelectorAll(".answer")) {
  answer.addEventListener("click", () => {
    const inspector = answer.closest(".probes").querySelector(".inspector");
    inspector.replaceChildren(answer.nextElementSibling.content.cloneNode(true));
    inspector.scrollIntoView({ block: "nearest" });
  });
}

function openFinding(hash) {
  const finding = hash?.startsWith("#finding-") && byId(hash.slice(1));
  if (finding) finding.open = true;
}
document.addEventListener("click", (event) => openFinding(event.target.closest("a")?.hash));
openFinding(location.hash);

function showFile(parent, files, name) {
  const text = files[name];
  const href = text !== null && URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  const content = href
    ? [element("pre", {}, text), element("a", { href, download: name }, `Save ${name}`)]
    : [element("p", {}, element("small", {}, "Too large for this page: it is in the finding's folder."))];
  const [, buttons] = chips("File", Object.keys(files), name, (other) => showFile(parent, files, other));
  replaceControls(parent, [buttons, content]);
}

const data = await unpack(byId("data").textContent);
document.querySelectorAll(".finding").forEach((finding, number) => {
  const files = data.files[number];
  const fill = () => showFile(finding.querySelector(".files"), files, Object.keys(files)[0]);
  if (!Object.keys(files).length) return;
  if (finding.open) fill();
  else finding.addEventListener("toggle", fill, { once: true });
});
if (byId("map")) startMap(data);
if (byId("figures")) startFigures(data);
document.body.dataset.ready = "true";
