import { check, opaque, traced } from "../check";

function fallThrough(n: number): string {
  let path = "";
  switch (n) {
    case 0:
      path += "0";
    case 1:
    case 2:
      path += "1";
      break;
    default:
      path += "d";
    case 3:
      path += "3";
  }
  return path;
}

function firstSquareAbove(limit: number): number {
  for (let n = 0; ; n++) if (n * n > limit) return n;
}

check("else-if chains", () => {
  for (const n of [-1, 0, 1, NaN]) {
    if (n < 0) console.log("below");
    else if (n === 0) console.log("zero");
    else if (n > 0) console.log("above");
    else console.log("none");
  }
});
check("nested conditionals", () => console.log([1, 5, 9].map((n) => (n < 3 ? "low" : n < 7 ? "mid" : "high"))));
check("counting up, down and by fractions", () => {
  for (let i = 0; i < 2; i++) console.log(i / 2, -i);
  for (let i = 2; i >= 0; i--) console.log(i);
  for (let t = 0; t <= 0.3; t += 0.1) console.log(t);
});
check("a counter passes 32 bits", () => {
  for (let i = 2147483646; i < 2147483650; i++) console.log(i, i * i);
});
check("the body may change the counter", () => {
  const xs = [1, 2, 3, 4];
  for (let i = 0; i < xs.length; i++) {
    console.log(i, xs[i]);
    if (i === 1) i += 0.5;
  }
});
check("removing items in a counted loop", () => {
  const xs = [1, 2, 2, 3];
  for (let i = 0; i < xs.length; i++) if (xs[i] === 2) xs.splice(i--, 1);
  for (let i = xs.length - 1; i >= 0; i--) console.log(xs[i]);
});
check("two counters", () => {
  for (let low = 0, high = 5; low < high; low++, high -= 2) console.log(low, high);
});
check("a for loop with parts left out", () => {
  let n = 0;
  for (; n < 2; ) n++;
  for (n = 10; ; ) if (++n > 12) break;
  console.log(n, firstSquareAbove(50));
});
check("continue still runs the step", () => {
  const steps = [2, 1];
  for (let i = 0; i < 6; i += steps.pop() ?? 1) {
    if (i % 2) continue;
    console.log(i);
  }
});
check("a while condition runs each turn", () => {
  const queue = [3, 2, 0, 1];
  let next: number | undefined;
  while ((next = queue.shift()) !== undefined) {
    if (next === 2) continue;
    console.log(next);
  }
});
check("do-while runs once, and continue tests", () => {
  const answers = [false, true, true];
  do {
    if (answers.length === 2) continue;
    console.log(answers.length);
  } while (answers.pop() ?? false);
});
check("labelled break and continue", () => {
  rows: for (let y = 0; y < 4; y++) {
    for (const x of [0, 1, 2]) {
      if (x > y) continue rows;
      if (y === 3) break rows;
      console.log(x, y);
    }
  }
});
check("a labelled block", () => {
  for (const n of [1, 2]) {
    found: {
      if (n === 1) break found;
      console.log("not found");
    }
    console.log(n);
  }
});
check("one label used twice", () => {
  let n = 0;
  again: while (n < 3) for (;;) if (++n) continue again;
  again: do {
    while (++n < 6) continue again;
  } while (n < 9);
  console.log(n);
});
check("switch falls through, with default in the middle", () => console.log([0, 1, 2, 3, 4].map(fallThrough)));
check("switch compares strictly", () => {
  for (const n of [NaN, -0, 0.5]) {
    switch (n) {
      case NaN:
        console.log("nan");
        break;
      case 0:
        console.log("zero");
        break;
      default:
        console.log("other");
    }
  }
});
check("switch evaluates its labels in turn", () => {
  switch (traced<number>("subject", 2)) {
    case traced<number>("one", 1):
      console.log("first");
      break;
    case traced<number>("two", 2):
      console.log("second");
      break;
    case traced<number>("three", 3):
      console.log("third");
  }
});
check("switch on true", () => {
  const health = opaque<number>(40);
  switch (true) {
    case health < 25:
      console.log("dying");
      break;
    case health < 50:
      console.log("hurt");
      break;
  }
});
check("switch on text that may be missing", () => {
  for (const word of ["go", "GO", undefined]) {
    switch (word) {
      case "go":
        console.log("going");
        break;
      case undefined:
        console.log("silent");
        break;
      default:
        console.log(word.length);
    }
  }
});
check("break and continue inside a switch inside a loop", () => {
  scan: for (const n of [1, 2, 3, 4, 5]) {
    switch (n) {
      case 1:
        continue;
      case 2:
        if (n > 1) break;
        console.log("unseen");
        break;
      case 4:
        break scan;
    }
    console.log(n);
  }
});
check("cases share one scope", () => {
  switch (opaque<number>(0)) {
    case 0:
      let note: string;
    case 1:
      note = "set";
      console.log(note);
  }
});
check("switch with repeated labels or none", () => {
  switch (traced("empty", 1)) {
  }
  switch (opaque<number>(1)) {
    case 1:
      console.log("first");
      break;
    case 1:
      console.log("second");
  }
});
check("blocks shadow", () => {
  const x = 1;
  {
    const x = "inner";
    for (const x of [true]) console.log(x);
    console.log(x);
  }
  console.log(x);
});
check("a name used in a block and declared after it", () => {
  if (opaque(true)) {
    const total = "early";
    console.log(total);
  }
  const total = 2;
  console.log(total);
});
check("let starts undefined on every turn", () => {
  for (const n of [1, 2]) {
    let seen: number | undefined;
    if (n === 1) seen = n;
    console.log(seen);
  }
});
check("a variable assigned in branches", () => {
  let label: string;
  if (opaque(false)) label = "a";
  else label = "b";
  let late;
  late = 4;
  console.log(label, late / 8);
});
check("a for-of variable may be reassigned", () => {
  for (let n of new Set([1, 2])) console.log((n *= 2));
  for (let [key, value] of new Map([["a", 1]])) console.log((key += "!"), ++value);
});
check("expressions as statements", () => {
  const n = opaque<number>(1);
  n > 0 && console.log("and");
  n > 0 || console.log("or");
  n > 1 ? console.log("then") : console.log("else");
  void traced("void", 0);
  n + traced("sum", 1);
});
check("assigning to the loop variable of an outer scope", () => {
  let last = 0;
  const seen = { item: "" };
  for (last of [1, 2]);
  for (seen.item of ["a", "b"]);
  console.log(last, seen.item);
});
check("a switch on a tag that the body changes", () => {
  let state = opaque<"a" | "b">("a");
  for (let i = 0; i < 3; i++)
    switch (state) {
      case "a":
        state = "b";
        console.log("a");
        break;
      case "b":
        state = "a";
        console.log("b");
    }
});
check("a switch on optional numbers, booleans and bigints", () => {
  for (const value of [0, undefined, 1n, true, null])
    switch (value) {
      case 0:
        console.log("zero");
        break;
      case 1n:
        console.log("big");
        break;
      case true:
        console.log("true");
        break;
      case null:
        console.log("null");
        break;
      default:
        console.log("other");
    }
});
check("a switch on negative and zero labels", () => {
  for (const sign of [-1, -0, 1])
    switch (sign) {
      case -1:
        console.log("minus");
        break;
      case 0:
        console.log("zero");
        break;
      default:
        console.log("plus");
    }
});
