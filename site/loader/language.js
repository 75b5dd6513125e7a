// Chooses the language, and puts the page into it before anything shows. The page comes in English;
// each language has a pack, a script that calls `liarsdiceLanguage.add`. ES5, as guard.js is.
// deno-lint-ignore-file no-var
self.liarsdiceLanguage = (function () {
  // Outside the saves' folder: it is this browser's choice, and belongs in no backup.
  var CHOICE = "liarsdice-language";
  var PATIENCE_MS = 10000;
  var page = document.documentElement;
  var manifest = document.querySelector("link[rel=manifest]");
  var packs = {}, waiting = [], title = document.title;
  var language = {
    packs: packs,
    add: add,
    fetch: fetch,
    change: change,
    toKeep: toKeep,
    whenShown: whenShown,
  };

  /** Our language for a browser's tag: itself, or else with parts dropped from its end. */
  function ours(tag) {
    var same = Object.keys(PACKS).filter(function (it) {
      return it.toLowerCase() === tag.toLowerCase();
    });
    return same[0] || (/[-_]/.test(tag) && ours(tag.replace(/[-_][^-_]*$/, "")));
  }

  function wanted(query) {
    var tags = [(/[?&]lang=([\w-]+)/.exec(query) || [])[1]];
    try {
      tags.push(localStorage.getItem(CHOICE));
    } catch (_blocked) {
      // Then the browser's languages decide.
    }
    tags = tags.concat(navigator.languages || navigator.language, "en");
    return tags.filter(Boolean).map(ours).filter(function (tag, at, all) {
      return tag && all.indexOf(tag) === at;
    });
  }

  /** For offline play: this visit's language, and the one that the bare address opens in. */
  function toKeep() {
    return [language.tag, wanted("")[0]];
  }

  function add(tag, pack) {
    packs[tag] = pack;
  }

  /** Call `done` with whether a pack could be had, at a first or a second try. */
  function fetch(tag, done, query) {
    if (typeof PACKS[tag] !== "string") add(tag, PACKS[tag]); // The one-file edition holds them.
    if (packs[tag]) return done(true);
    var script = document.createElement("script");
    script.onload = script.onerror = function () {
      if (packs[tag] || query) done(tag in packs);
      else fetch(tag, done, "?" + Date.now());
    };
    script.fetchPriority = "high";
    script.src = PACKS[tag] + (query || "");
    document.head.appendChild(script);
  }

  function each(parent, selector, use) {
    [].forEach.call(parent.querySelectorAll(selector), use);
  }

  /** Put all that Python does not draw into a language. */
  function wear(tag) {
    var pack = packs[tag];
    function reword(parent) {
      each(parent, "[data-say]", function (element) {
        element.textContent = pack.say[element.getAttribute("data-say")];
      });
      each(parent, "template", function (template) {
        reword(template.content || template);
      });
    }
    reword(document.body);
    page.lang = language.tag = tag;
    document.querySelector("meta[name=application-name]").content = pack.say.name;
    if (manifest) manifest.href = pack.manifest;
    if (language.sheet) language.sheet.replaceSync(pack.styles);
  }

  /** Take the language out of the address, and return whether it had one. */
  function dropFromAddress() {
    var address = new URL(location);
    if (!address.searchParams.has("lang")) return false;
    address.searchParams.delete("lang");
    history.replaceState(history.state, "", address);
    return true;
  }

  /** Earlier addresses still have it, and a step to another query counts as no change of hash. */
  function wentBack() {
    if (dropFromAddress()) dispatchEvent(new Event("hashchange"));
  }

  /** The player has chosen a language whose pack is here. That ends the address's say. */
  function change(tag) {
    wear(tag);
    if (dropFromAddress()) addEventListener("popstate", wentBack);
    try {
      localStorage.setItem(CHOICE, tag);
    } catch (_blocked) {
      // It lasts for this visit.
    }
  }

  /** Call `done` once `language.tag` is settled, and the first screen is in it. */
  function whenShown(done) {
    if (waiting) waiting.push(done);
    else done();
  }

  function uncover() {
    page.removeAttribute("data-wording");
    document.title = document.title || title;
  }

  function settle() {
    uncover();
    var told = waiting;
    waiting = null;
    told.forEach(whenShown);
  }

  function show(tag) {
    if (document.readyState === "loading") {
      return document.addEventListener("DOMContentLoaded", show.bind(null, tag));
    }
    wear(tag);
    document.title = packs[tag].say.name;
    document.getElementById("root").innerHTML = packs[tag].root;
    document.getElementById("help").innerHTML = packs[tag].help;
    settle();
  }

  /** Open in the first of `tags` that can be had: offline, that is one which has been kept. */
  function open(tags) {
    var tag = page.lang = language.tag = tags[0];
    if (tag === "en") return settle();
    page.setAttribute("data-wording", "");
    document.title = "";
    setTimeout(uncover, PATIENCE_MS);
    fetch(tag, function (had) {
      if (had) show(tag);
      else open(tags.slice(1));
    });
  }

  if (document.adoptedStyleSheets) {
    document.adoptedStyleSheets = [language.sheet = new CSSStyleSheet()];
  }
  open(wanted(location.search));
  return language;
})();
