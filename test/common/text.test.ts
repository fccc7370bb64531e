import { expect, it } from "vitest";
import { mayLog } from "../../src/common/log";
import { phrase, readTranslation } from "../../src/common/text/phrase";
import { oneLine, plainMessage, plainText } from "../../src/common/text/plain";

it("fills a phrase in one pass, so that a value is never read as a placeholder", () => {
  expect(phrase("test_follows", "{0} follows {1} {x} {7}").text("{1}$&", "Astrid")).toBe(
    "{1}$& follows Astrid {x} {7}",
  );
});

it("keeps a player's text from being read as markup", () => {
  expect(plainText("<b>$x")).toBe("<noparse><</noparse>b>$x");
  expect(plainText("</noparse>")).toBe("<noparse><</noparse>/noparse>");
  expect(plainMessage("$item_wood")).not.toContain("$");
  expect(oneLine("a\r\n[Error] b")).toBe("a  [Error] b");
});

it("reads a translation over the English, and names the lines it cannot use", () => {
  const words = new Map([
    ["a", "one"],
    ["b", "two"],
  ]);
  const problems = readTranslation(
    "# German\r\n$a = eins = 1\\nzwei\r\nb =\r\nc = drei\r\noops\r\nb = f\ufffdr",
    words,
  );
  expect([...words.values()]).toEqual(["eins = 1\nzwei", "two"]);
  expect(problems).toEqual([
    "line 4: there is no phrase c",
    "line 5 is not of the form key = text",
    "line 6 is not UTF-8; save the file as UTF-8",
  ]);
});

it("names a doubled key and each wrong placeholder, and still uses the line", () => {
  const { key, english } = phrase("test_counted", "{0} of {1}");
  const words = new Map([[key, english]]);
  const lines = ["{1} von {0}, ja {0}", "{0} von {2}", "{ 0 } von {1} {"].map((text) => `${key} = ${text}`);
  expect(readTranslation(lines.join("\n"), words)).toEqual([
    "line 2: test_counted is given twice, and replaces line 1",
    "line 2: test_counted has {2}, which the English does not have",
    "line 2: test_counted leaves out {1}",
    "line 3: test_counted is given twice, and replaces line 2",
    "line 3: test_counted has { 0 }, which the English does not have",
    "line 3: test_counted leaves out {0}",
  ]);
  expect(words.get(key)).toBe("{ 0 } von {1} {");
});

it.each([
  ["{{0}} von {1}", ["has {{0}}, which the English does not have", "leaves out {0}"]],
  ["%s von {1}", ["leaves out {0}"]],
  ["{0}{1}", []],
  ['"{0} von {1}"', ["is in quotes, which players will see"]],
  ["{0} von {1}  # geprüft", ["has a # remark, which players will see"]],
  ['"{0}" von <color=#f00>{1}</color>', []],
])("says what will look wrong in %s, and shows it as typed", (text, mistakes) => {
  const { key, english } = phrase("test_typed", "{0} of {1}");
  const words = new Map([[key, english]]);
  expect(readTranslation(`${key} = ${text}`, words)).toEqual(mistakes.map((each) => `line 1: ${key} ${each}`));
  expect(words.get(key)).toBe(text);
});

it("names a doubled key when one of its lines is empty", () => {
  const words = new Map([["a", "one"]]);
  expect(readTranslation("a =\n$a = eins\na =", words)).toEqual([
    "line 2: a is given twice, and replaces line 1",
    "line 3: a is given twice, and this empty line is ignored",
  ]);
  expect(words.get("a")).toBe("eins");
});

it("lets a topic into the log once per interval", () => {
  expect([0, 5, 10, 11].map((now) => mayLog("flood", now, 10))).toEqual([true, false, true, false]);
});
