// What the browser keeps for this host. It may refuse, and the game then does without.

export function recall(storage, key) {
  try {
    return window[storage].getItem(location.pathname + key) ?? "";
  } catch {
    return "";
  }
}

export function keep(storage, key, value) {
  try {
    if (value) window[storage].setItem(location.pathname + key, value);
    else window[storage].removeItem(location.pathname + key);
  } catch {}
  return value;
}
