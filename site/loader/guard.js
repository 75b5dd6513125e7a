// Runs before the loader, to say why it cannot. Old browsers must parse this, so it is ES5.
// deno-lint-ignore-file no-var
(function () {
  var notice = document.getElementById("stopped");
  var bar = document.getElementById("boot");

  function stop(cause) {
    [].forEach.call(
      notice.querySelectorAll("[data-cause]"),
      function (message) {
        message.hidden = message.getAttribute("data-cause") !== cause;
      },
    );
    notice.hidden = false;
    bar.hidden = true;
    document.body.setAttribute("data-phase", "failed");
  }

  function hasSaves() {
    try {
      return Object.keys(localStorage).some(function (key) {
        return key.indexOf("liarsdice/") === 0;
      });
    } catch (_blocked) {
      return false;
    }
  }

  // Of all that the game uses, these came last to Chrome, Firefox and Safari in turn.
  var recent = self.CSS && CSS.supports && CSS.supports("height", "1dvh") &&
    CSS.supports("selector(:has(*))") && self.DecompressionStream;
  if (!recent) return stop("old");
  if (!self.WebAssembly) return stop("no-webassembly");

  // The page comes with the notice showing, in case no script runs at all.
  notice.hidden = true;
  bar.hidden = false;
  // Before the first screen is parsed, so that it never paints for the wrong visitor.
  var invited = ["", "#", "#help"].indexOf(location.hash) < 0;
  var returning = hasSaves();
  document.body.setAttribute("data-visitor", returning ? "returning" : invited ? "invited" : "new");
  if (returning) document.body.setAttribute("data-placeholder", "pending");
  document.addEventListener("DOMContentLoaded", function () {
    if (!self.liarsdiceLoading) stop("altered");
  });
})();
