// Says why the arcade cannot start. It stands apart from the bundle, in old syntax, so that it runs where that
// does not, and it is a file because the server's content security policy forbids inline scripts.
(function () {
  /** Firefox 115 and Chrome 110 brought `toSorted`, and Safari 16.4 lookbehind. */
  function isSupported() {
    try {
      return "toSorted" in Array.prototype && new RegExp("(?<=a)b").test("ab");
    } catch (_error) {
      return false;
    }
  }

  function explain(event) {
    if (!(event instanceof ErrorEvent || event.target instanceof HTMLScriptElement)) return;
    const message = event.message
      ? "The arcade could not open (" + event.message + "). Try reloading."
      : "The arcade could not be loaded. Check the connection and reload the page.";
    document.getElementById("loading-status").textContent = message;
    document.getElementById("loading-slow").hidden = true;
  }

  // A failed download's event does not bubble.
  addEventListener("error", explain, true);
  if (isSupported()) return;
  document.getElementById("loading").hidden = true;
  document.getElementById("too-old").hidden = false;
})();
