// The connection to the host, which mends itself.

import { forgetAddress, whereabouts } from "./address.js";
import { keep, recall } from "./storage.js";

const ASK_EVERY_MS = 10000;
const ANSWER_MS = 5000;
const CONNECT_MS = 12000;
const ASK_OWNER_MS = 2000;
const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 5000;
const TRIES_FOR_A_SOCKET = 3;

export class Socket {
  constructor(show, showDown) {
    this.show = show;
    this.showDown = showDown;
    this.lang = recall("localStorage", "lang");
    this.table = "";
    this.hasEntered = false;
    this.unheard = 0;
    this.followed = recall("sessionStorage", "followed");
    this.retryMs = FIRST_RETRY_MS;
    this.attempt = 0;
    this.socket = null;
    this.isWanted = false;
    setInterval(() => this.ask(), ASK_EVERY_MS);
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    window.addEventListener("pageshow", (event) => event.persisted && this.wake());
    window.addEventListener("online", () => this.wake());
    window.addEventListener("offline", () => this.socket && this.retry());
    window.addEventListener("hashchange", () => this.hasNewLink && this.enter());
  }

  get link() {
    return location.hash.slice(1, 100);
  }

  // A link stays in the address, so that a messenger's "Open in Safari" passes it on.
  get hasNewLink() {
    return this.link !== "" && this.link !== this.followed;
  }

  async enter(fields = {}, isPoll = false) {
    const attempt = this.hangUp();
    const isSwitch = fields.code || fields.answer === "yes";
    this.isWanted = true;
    this.retryIn(CONNECT_MS);
    const link = this.link;
    // A rejoin code does not stay there.
    if (link.includes("-")) history.replaceState(null, "", location.pathname);
    const answer = await fetch(`enter?lang=${this.lang}`, {
      method: "POST",
      mode: "cors",
      body: JSON.stringify({
        ...fields,
        link,
        followed: link === this.followed ? "yes" : "",
        again: this.hasEntered ? "yes" : "",
        blocked: this.unheard >= TRIES_FOR_A_SOCKET ? "yes" : "",
      }),
    })
      .then((response) => response.json())
      .catch(() => null);
    if (attempt !== this.attempt) return;
    this.hasEntered ||= answer !== null;
    if (!answer) {
      this.unheard = 0;
      this.retry();
    } else if (answer.body) {
      this.unheard = 0;
      this.stop();
      // While the owner is awaited, the page that shows may have a refusal to be read.
      this.isWanted = answer.then === "wait";
      if (!isPoll || !this.isWanted) this.show(answer);
      if (this.isWanted) this.timer = setTimeout(() => this.enter({}, true), ASK_OWNER_MS);
    } else {
      this.table = answer.table || this.table;
      this.unheard += 1;
      if (isSwitch) forgetAddress();
      this.followed = keep("sessionStorage", "followed", this.link);
      this.connect();
    }
  }

  // Nothing is kept to be sent later: by then the table would have moved on.
  send(fields) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(fields));
    if (fields.do) this.ask();
  }

  startAfresh() {
    this.hasEntered = false;
    this.enter();
  }

  speak(lang) {
    this.lang = keep("localStorage", "lang", lang);
    if (this.socket) this.send({ lang });
    else this.enter();
  }

  connect() {
    const url = new URL("socket", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    this.socket = new WebSocket(url);
    // Some tunnels drop a socket's query, so it goes in the first message.
    this.socket.onopen = () =>
      this.send({
        lang: this.lang,
        ...whereabouts(this.table ? `table.${this.table}` : undefined),
      });
    this.socket.onclose = () => this.retry();
    this.socket.onmessage = (event) => this.take(JSON.parse(event.data));
  }

  take(frame) {
    this.retryIn(null);
    this.unheard = 0;
    if (!frame.body) return;
    this.showDown(false);
    this.show(frame);
    if (frame.then === "stop") {
      this.stop();
    } else if (frame.then === "wait") {
      this.hangUp();
      this.retryIn(LAST_RETRY_MS, false);
    } else {
      this.retryMs = FIRST_RETRY_MS;
      this.table = "";
    }
  }

  // A socket that a locked screen or a new network has killed still looks open.
  ask() {
    if (this.socket?.readyState !== WebSocket.OPEN || this.timer) return;
    this.send({});
    this.retryIn(ANSWER_MS);
  }

  wake() {
    if (this.socket) this.ask();
    else if (this.isWanted) this.enter();
  }

  retry() {
    this.hangUp();
    this.showDown(true);
    this.retryIn(this.retryMs * (1 + Math.random() / 2), false);
    this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
  }

  retryIn(ms, isFailure = true) {
    clearTimeout(this.timer);
    this.timer = ms && setTimeout(() => (isFailure ? this.retry() : this.enter()), ms);
  }

  stop() {
    this.hangUp();
    this.isWanted = false;
    this.showDown(false);
  }

  hangUp() {
    this.retryIn(null);
    if (this.socket) {
      this.socket.onopen = null;
      this.socket.onclose = null;
      this.socket.onmessage = null;
      this.socket.close();
      this.socket = null;
    }
    this.attempt += 1;
    return this.attempt;
  }
}
