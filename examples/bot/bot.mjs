// Takes a seat and plays any game at random, until that game is over:
//   node --experimental-websocket bot.mjs http://localhost:8080/t/CODE Robo
const [link = "", name = "Robo"] = process.argv.slice(2);
const url = link.replace(/\/t\/(\w+).*/, "/api/v1/tables/$1");

function choose({ seat, moves, waiting, race }) {
  const wanted = waiting.includes(seat) || (race !== null && Math.random() < 0.5);
  return wanted && moves[Math.floor(Math.random() * moves.length)];
}

function stop(status, words) {
  console.log(words);
  process.exit(status);
}

if (url === link) stop(2, "give a table's link, such as http://localhost:8080/t/BCDFG");
const { token, error } = await (await fetch(`${url}/seats`, { method: "POST", body: JSON.stringify({ name }) })).json();
if (error) stop(1, error.message);

const socket = new WebSocket(`${url.replace("http", "ws")}/live`);
let [table, news, busy, id] = [{}, false, false, 0];
socket.onopen = () => socket.send(JSON.stringify({ token }));
socket.onclose = () => stop(1, "the connection closed");
socket.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  if (message.type === "ack" || message.type === "error") busy = false;
  else [table, news] = [{ ...table, ...message }, true];
  if (table.phase === "over") stop(0, `${name} ${table.winners.includes(table.seat) ? "won" : "lost"}`);
  if (busy || !news) return;
  const move = choose(table);
  [news, busy] = [false, Boolean(move)];
  if (move) socket.send(JSON.stringify({ id: ++id, move, race: table.race }));
};
