import { json } from "node:stream/consumers";
import Handlebars from "handlebars";

/** v13 lists the users and disables those who are in. From 14.367 the name is typed. */
const page = Handlebars.compile(`<!doctype html>
<html lang="en">
  <title>Test fixture, not Foundry VTT</title>
  <link rel="icon" href="data:," />
  <form>
    {{#if typed}}
      <input name="username" aria-label="User" />
    {{else}}
      <select name="userid" aria-label="User">
        <option></option>
        {{#each users}}<option value="{{id}}" {{#if active}}disabled{{/if}}>{{name}}</option>{{/each}}
      </select>
    {{/if}}
    <button name="join">Join</button>
  </form>
  <p style="position: fixed; inset: 0; padding-top: 3em">This stands in for the banner that takes a page's clicks.</p>
  <script>
    document.forms[0].onsubmit = async (event) => {
      event.preventDefault();
      const body = JSON.stringify(Object.fromEntries(new FormData(event.target)));
      const response = await fetch("/join", { method: "POST", body });
      const canvas = localStorage.getItem("core.noCanvas") === "true" ? "off" : "on";
      if (response.ok) location = "/?" + new URLSearchParams({ user: await response.text(), canvas });
    };
  </script>
</html>`);

/** Foundry's way in, `/api/status` and `/join`, in front of `serveFile`. */
export function withJoinPage(serveFile, { world, hub, generation, status }) {
  const users = () => world.records.User.map(({ _id, name }) => ({ id: _id, name, active: hub.isActive(_id) }));

  return async (request, response) => {
    const send = (type, body, code = 200) =>
      response.writeHead(code, { "content-type": `${type}; charset=utf-8` }).end(body);
    if (request.url === "/api/status") return send("application/json", JSON.stringify({ active: true, ...status }));
    if (request.url !== "/join") return serveFile(request, response);
    if (request.method !== "POST") return send("text/html", page({ typed: generation === 14, users: users() }));
    const form = await json(request).catch(() => null);
    const user = users().find(({ id, name }) => id === form?.userid || name === form?.username);
    return user ? send("text/plain", user.name) : send("text/plain", "There is no such user.", 401);
  };
}
