// Every screen, card and dialog, and the way to each.
import {
  TWENTY_WORDS,
  become,
  enrol,
  setList,
  sitTest,
  teachTwoWeeks,
  withSlips,
} from "./classroom.js";
import { expect, wordOf } from "./fixtures.js";
import { MAP, draft, eat, levelText, prove } from "./snakes.js";
import { stubVoices } from "./voices.js";

const begin = (app) => app.press("Enter");
const play = (keys) => async (app) => {
  await begin(app);
  await app.type(keys);
};

const afterCrash = (name) => async (app) => {
  await app.crash();
  if (/Replay|Race/.test(name.source)) await app.more();
  await app.page.getByRole("link", { name }).click();
  await expect(app.main).not.toHaveAttribute("data-phase", "over");
  await app.arrive();
};

const fromList =
  (name, ...list) =>
  async (app) => {
    await app.shareList(...list);
    await app.follow(await app.page.getByRole("link", { name }).getAttribute("href"));
  };

/** Starts a climb on a device that has a voice, and hands in these. */
const climb =
  (...written) =>
  async (app) => {
    await stubVoices(app.page);
    await app.reload();
    await app.spell("", ...written);
  };

export async function keepTwoLevels(app) {
  for (const text of [levelText("Yard"), levelText("Short", MAP, "twists: flip,dark")]) {
    await prove(app, text);
    await app.button("Keep").press("Enter");
  }
  await expect(app.hook("made-level")).toHaveCount(2);
  for (const box of await app.page.locator(".level-shelf input").all()) await box.check();
}
const TERM = "Week,Word\n1,lamb\n1,thumb\n2,rabbit\n2,kitten";

/** Plans a week with an easier list. */
export async function planWeek(app) {
  await setList(app, "Short", "ox\ncat");
  await setList(app, "Week 3", "tiger\nzebra");
  await app.page.getByRole("link", { name: "Plan a week" }).click();
  await app.page.getByRole("radio", { name: "Short" }).first().check();
  await app.page.getByRole("radio", { name: "The whole class" }).waitFor();
}

/** Leaves a result waiting on a shared device, and stays on its last card. */
async function playShared(app) {
  const link = await setList(app, "Week 1", "said\nbecause", "Spelling test");
  await enrol(app);
  await become(app, "Chloé");
  await sitTest(app, link, undefined, ["sed", "because"]);
}

const inMarkbook = (then) => async (app) => {
  await teachTwoWeeks(app);
  await app.go("markbook");
  await then?.(app);
};

/** Each screen and state: its address, and the way there. */
export const STATES = {
  home: [""],
  settings: ["settings"],
  "bad address": ["snake?mode=chess"],
  "linked list": ["linked-list", (app) => app.button("up").click()],
  "Hangman in play": ["hangman?words=extraordinary", (app) => app.type("ez")],
  "Hangman won": [
    "hangman?words=tiger",
    (app) => app.type("tiger").then(() => app.hook("rank").waitFor()),
  ],
  "Hangman lost": ["hangman?words=strawberry ice cream", (app) => app.type("edfghjkl")],
  "Hangman duel": ["hangman?mode=duel"],
  "Hangman options": [
    "hangman",
    async (app) => {
      await app.button(/^Options/).click();
      await app.button("Play").waitFor();
    },
  ],
  "Scramble ready": ["scramble"],
  "Scramble in play": ["scramble?words=extraordinary", play("ez")],
  "Scramble over": ["scramble?words=tiger,cat", play("tigercat")],
  "Scramble hunt": ["scramble?mode=hunt&words=painter", play("pain\nte")],
  "Scramble phrase": ["scramble?words=the quick brown fox jumps over", play("th")],
  "Snake ready": ["snake?mode=levels"],
  "Snake in play": ["snake?mode=versus", begin],
  "Snake paused": ["snake", (app) => app.press("Enter", "Escape")],
  "Snake daily over": [
    "snake?mode=daily",
    (app) => app.crash().then(() => app.hook("rank").waitFor()),
  ],
  "Hangman daily over": [
    "hangman?mode=daily",
    (app) => app.finishWord().then(() => app.hook("rank").waitFor()),
  ],
  replay: ["snake", afterCrash(/^Replay/)],
  race: ["snake", afterCrash(/^Race/)],
  stats: ["snake", afterCrash(/^1st/)],
  "erase dialog": ["stats", (app) => app.button("Erase everything").click()],
  dailies: ["snake?mode=daily", afterCrash(/^More dailies/)],
  lists: [
    "lists",
    (app) => app.shareList("1. cat - A pet\n2. cat").then(() => app.press("Escape")),
  ],
  "sharing a list": ["lists", (app) => app.shareList("été - Summer")],
  "French keys": ["lists", fromList(/^Try it/, "garçon - A boy", "Must be matched")],
  projector: ["lists", fromList("4 teams", "photosynthesis - How a leaf feeds")],
  worksheet: ["lists", fromList(/^Worksheet/, "ice cream - Cold\ncat")],
  "class results": [
    "lists",
    async (app) => {
      await fromList(/^Try it/, "cat\ndog")(app);
      await app.type("xcat\nabcefhi");
      await app.follow(await app.hook("share-link").inputValue());
    },
  ],
  coach: [
    "hangman?words=jazz",
    async (app) => {
      await app.type("eazj");
      await app.more();
      await app.button("Coach").click();
      await app.hook("coach-summary").waitFor();
    },
  ],
  "reverse lengths": ["hangman?mode=reverse"],
  "reverse marking": [
    "hangman?mode=reverse",
    (app) =>
      app
        .button("15")
        .click()
        .then(() => app.button(/^No /).waitFor()),
  ],
  "Hangman between words": ["hangman?words=ox,cat", (app) => app.type("ox")],
  "Hangman paused": ["hangman", (app) => app.press("Escape")],
  "duel link": [
    "hangman?mode=duel",
    (app) => app.type("tiger").then(() => app.button("Send as a link").click()),
  ],
  "evil confession": [
    "hangman?mode=evil",
    async (app) => {
      await app.finishWord();
      await app.more();
      await app.button("How it dodged").click();
      await app.hook("review-row").first().waitFor();
    },
  ],
  "reverse over": [
    "hangman?mode=reverse",
    async (app) => {
      await app.press("9");
      for (let miss = 0; miss < 7; miss++) await app.button(/^No /).click();
    },
  ],
  "hunt between rounds": [
    "scramble?mode=hunt&words=painter,garden",
    (app) => play("painter\n")(app).then(() => app.press("ArrowRight")),
  ],
  "Scramble options": ["scramble", (app) => app.button(/^Options/).click()],
  "Snake options": ["snake?mode=levels", (app) => app.button(/^Options/).click()],
  "pace dialog": ["scramble", (app) => app.button("More time").click()],
  "Snake move by move": [
    "snake?mode=arcade",
    async (app) => {
      await app.setPace("Move by move", "On");
      await app.press("Enter", "ArrowUp");
    },
  ],
  challenge: [
    "scramble?words=cat",
    async (app) => {
      await play("cat")(app);
      await app.follow(await app.hook("share-link").inputValue());
    },
  ],
  "a record": [
    "snake",
    async (app) => {
      await app.crash();
      await app.press("n");
      await app.crash(2);
      await expect(app.hook("rank")).toContainClass("record");
    },
  ],
  "no stats yet": ["stats"],
  "full-screen code": [
    "lists",
    (app) => app.shareList("cat").then(() => app.button("Show the code full screen").click()),
  ],
  "a pupil's ending": [
    "lists",
    (app) => fromList(/^Try it/, "cat\ndog")(app).then(() => app.type("xcat\nabcefhi")),
  ],
  "a game given up": [
    "hangman?words=cat",
    async (app) => {
      await app.press("c", "Escape");
      await app.button("Start over").click();
      await app.button("Undo").waitFor();
    },
  ],
  "duel at 1–0": [
    "hangman?mode=duel",
    (app) => app.type("ox\nox\n").then(() => app.button("New duel").waitFor()),
  ],
  "results waiting": [
    "lists",
    async (app) => {
      await app.playList("cat");
      await app.type("cat");
      await app.button("Play again").click();
      await app.type("cat");
      await app.button(/^1 earlier result/).click();
    },
  ],
  "damaged data": [
    "stats",
    async (app) => {
      await app.page.evaluate(() => (localStorage["recess:result:1"] = "1|oops"));
      await app.reload();
      await app.hook("notice").waitFor();
    },
  ],
  "home after play": [
    "hangman?mode=daily",
    async (app) => {
      await app.type(wordOf("2026-12-07"));
      await app.open("scramble");
      await app.press("Enter", "ArrowUp");
      await app.open("");
      await app.button("Share").waitFor();
    },
  ],
  "Hangman's modes": ["modes/hangman"],
  "Snake's modes": ["modes/snake"],
  "level map": ["levels", (app) => app.clearLevels(4)],
  badges: [
    "badges",
    (app) => app.remember(["snake?mode=arcade", 300, "Length 30"], ["hangman", 90, "CAT"]),
  ],
  "a first word": ["hangman"],
  "a first anagram": ["scramble", begin],
  "the tall board": ["snake?mode=arcade&size=tall"],
  "more after a word": ["hangman?words=tiger", (app) => app.type("tiger").then(() => app.more())],
  "more after a daily": ["snake?mode=daily", (app) => app.crash().then(() => app.more())],
  "more after anagrams": ["scramble?words=cat", (app) => play("cat")(app).then(() => app.more())],
  "a challenge won": [
    "hangman?words=tiger",
    async (app) => {
      await app.type("ztiger");
      await app.follow(await app.hook("share-link").inputValue());
      await app.type("tiger");
      await app.hook("rank").waitFor();
    },
  ],
  "a level cleared": ["snake?mode=levels&level=1&seed=3", (app) => app.clearMaze()],
  "the last level": ["snake?mode=levels&level=24&seed=6&speed=fastest", (app) => app.clearMaze()],
  twists: ["twists", (app) => app.button("Mix of the week").click()],
  "twists ready": ["snake?mode=arcade&twists=keys,boxes,poison&apples=3&seed=1"],
  "twists among the options": [
    "snake?mode=wrap&twists=dark",
    (app) =>
      app
        .button(/^Options/)
        .click()
        .then(() => app.button("Surprise me").waitFor()),
  ],
  "four snakes": ["snake?mode=versus&third=person&fourth=easy"],
  "word snake": ["snake?mode=words&pictures=on&seed=1", (app) => app.hook("picture").waitFor()],
  "word snake's ending": [
    "snake?mode=words&words=ox&seed=1",
    async (app) => {
      await app.prefer({ by_move: "on" });
      await app.reload();
      await begin(app);
      await eat(app, "?OX");
      await app.hook("rank").waitFor();
    },
  ],
  editor: ["editor", keepTwoLevels],
  "a faulty level": [
    "editor",
    (app) => draft(app, levelText("Yard", ["..>.#.", "....##"]), "invalid"),
  ],
  "a draft put aside": [
    "editor",
    (app) => prove(app).then(() => app.button("Start from that level").click()),
  ],
  "a made level": ["editor", async (app) => app.follow(await prove(app))],
  "a pack of levels": [
    "editor",
    (app) =>
      keepTwoLevels(app).then(async () =>
        app.follow(await app.hook("share-link").last().inputValue()),
      ),
  ],
  "picture word": ["hangman?pictures=on&lang=el&seed=1", (app) => app.hook("picture").waitFor()],
  "picture anagram": ["scramble?pictures=on&lang=he&seed=1", begin],
  "kana and decoys": ["hangman?words=学ぶ&lang=ja"],
  "spelling lists": ["spelling"],
  "ladder ready": ["spell?words=said"],
  "ladder look": ["spelling/first-farm", climb()],
  "ladder build": ["spell?step=build&words=der Schmetterling&lang=de", climb()],
  "ladder correction": ["spell?step=recall&words=necessary", climb("neccesary")],
  "ladder rest": ["spell?words=said", climb("said")],
  "ladder options": [
    "spell?words=said",
    (app) =>
      app
        .button(/^Options/)
        .click()
        .then(() => app.button("Build").waitFor()),
  ],
  "test without a voice": [
    "spell?step=test&words=tiger",
    (app) => begin(app).then(() => app.hook("picture").waitFor()),
  ],
  "test over": ["spell?step=test&words=receive,said,because", climb("recieve", "said", "becuz")],
  "words due": [
    "review",
    async (app) => {
      await app.page.evaluate(
        () => (localStorage["recess:word:en:SAID"] = "1|0\t2026-12-01\t0\ttrue\tfalse\tsaid\t"),
      );
      await app.reload();
    },
  ],
  "a class": ["class", (app) => enrol(app).then(() => enrol(app, ["Ben", "Dev", "Eve"]))],
  "who is playing": ["class", (app) => enrol(app).then(() => app.go("who"))],
  "a pupil's home": ["class", (app) => enrol(app).then(() => become(app, "Ann Brown"))],
  "a known pupil's start": [
    "lists",
    (app) =>
      playShared(app)
        .then(() => app.button("Play again").click())
        .then(() => app.hook("whose-turn").waitFor()),
  ],
  "deleting a class": [
    "class",
    async (app) => {
      await playShared(app);
      await app.go("class");
      await app.button("Delete this class").click();
      await app.button("Keep my data").waitFor();
    },
  ],
  "results in another class": [
    "class",
    async (app) => {
      await playShared(app);
      const result = await app.hook("share-link").inputValue();
      await app.go("class");
      await app.button("Add another class").click();
      await enrol(app, ["Chloé", "Dev", "Eve"]);
      await app.follow(result);
      await app.hook("filed-elsewhere").waitFor();
    },
  ],
  "a known pupil's ending": ["lists", playShared],
  "a long test's ending": [
    "lists",
    async (app) => {
      const link = await setList(
        app,
        "Week 1",
        TWENTY_WORDS.slice(0, 9).join("\n"),
        "Spelling test",
      );
      await sitTest(app, link, "", withSlips(0).slice(0, 9));
    },
  ],
  "a device's codes": ["lists", (app) => playShared(app).then(() => app.go("hand-in"))],
  "empty markbook": ["markbook"],
  markbook: ["class", inMarkbook()],
  "a week's marks": ["class", inMarkbook((app) => app.button("Week 1").click())],
  "a pupil's marks": [
    "class",
    inMarkbook((app) => app.hook("markbook-row").getByText("Ben").click()),
  ],
  privacy: ["privacy"],
  "a term's weeks": ["lists", (app) => app.hook("list-text").fill(TERM)],
  "moving a list": [
    "lists",
    async (app) => {
      await app.hook("list-text").fill(TERM);
      await app.button(/^Save as 2/).click();
      await app.button("Move").first().click();
    },
  ],
  "a week's plan": ["lists", planWeek],
  "a week's shapes": [
    "lists",
    (app) => planWeek(app).then(async () => app.follow(await app.hook("share-link").inputValue())),
  ],
  "a week's steps": [
    "lists",
    async (app) => {
      await planWeek(app);
      await app.follow(await app.hook("share-link").inputValue());
      await app.hook("shape").first().click();
      await app.hook("week-step").first().waitFor();
    },
  ],
  "print pack": ["lists", fromList(/^Print pack/, "tiger - A big cat\nzebra - It has stripes")],
  autopilot: ["snake?mode=watch", begin],
  "Snake over": ["snake?seed=1", (app) => app.press("ArrowRight").then(() => app.steps(26))],
};
