// Picks the screen. A link's key follows the "#", which browsers put in no request or Referer.

import { $, show } from "./dom.js";
import { showLinks } from "./links.js";
import { showLobby } from "./lobby.js";
import { Table } from "./table.js";

const UNKNOWN_KEY = 4404;
const key = location.hash.slice(1);
const table = new Table((message) => socket.send(JSON.stringify(message)));
let socket;

function connect(wait) {
  const url = new URL("socket", location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.onopen = () => socket.send(JSON.stringify({ type: "join", key }));
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    wait = 250;
    setOffline(false);
    if (message.type !== "links") return table.receive(message);
    socket.onclose = null;
    showLinks(message);
  };
  socket.onclose = ({ code }) => {
    setOffline(code !== UNKNOWN_KEY);
    if (code === UNKNOWN_KEY) show("unknown");
    else setTimeout(connect, wait, Math.min(2 * wait, 4000));
  };
}

function setOffline(offline) {
  $("#offline").hidden = !offline;
  $("#table").inert = offline;
}

addEventListener("hashchange", () => location.reload());
if (key) connect(250);
else showLobby();
