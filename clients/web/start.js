// Starts the screens, or says that the browser is too old for them. This file must run in any browser, so it is ES5.

(function () {
  function tooOld() {
    var screen = document.getElementById("screen");
    if (!screen || screen.firstChild) return;
    screen.className = "too-old";
    screen.textContent = "This browser is too old for netd. It needs iOS 15 or Safari 15, Chrome or Edge 90, Firefox 90, " +
      "or anything newer. Update the browser, or open the same link on another device.";
  }

  // aspect-ratio came with Safari 15. A Firefox before 90 has it, but cannot read the modules.
  var chromium = /Chrome\/(\d+)/.exec(navigator.userAgent);
  if (!(window.CSS && CSS.supports && CSS.supports("aspect-ratio", "1")) || (chromium && Number(chromium[1]) < 90)) return tooOld();
  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) tooOld();
  });
  var script = document.createElement("script");
  script.type = "module";
  script.src = "main.js";
  document.head.appendChild(script);
})();
