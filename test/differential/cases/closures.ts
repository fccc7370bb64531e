import { check } from "../check";

function callAll(readers: readonly (() => number)[]): void {
  console.log(readers.map((read) => read()).join());
}

function counter(count: number): { next: () => number; reset: () => void } {
  return {
    next: () => ++count,
    reset: () => {
      count = 0;
    },
  };
}

check("each turn of a for loop has its own binding", () => {
  const readers: (() => number)[] = [];
  for (let i = 0; i < 3; i++) readers.push(() => i);
  callAll(readers);
});
check("a captured counter that the body changes", () => {
  const readers: (() => number)[] = [];
  for (let i = 0; i < 6; i++) {
    readers.push(() => i);
    if (i === 1) {
      i += 2;
      continue;
    }
  }
  callAll(readers);
});
check("a closure changes the counter of its own turn", () => {
  const bumps: (() => number)[] = [];
  for (let i = 0; i < 4; i++) {
    const bump = (): number => ++i;
    bump();
    bumps.push(bump);
  }
  callAll(bumps);
  callAll(bumps);
});
check("a closure in a loop's condition", () => {
  const taken = [0, 1, 3];
  for (let id = 0; taken.some((other) => other === id); id++) console.log(id);
});
check("each turn of for-of has its own binding", () => {
  const readers: (() => number)[] = [];
  for (const n of [1, 2]) readers.push(() => n);
  for (const [key, value] of new Map([
    [3, 4],
    [5, 6],
  ]))
    readers.push(() => key * value);
  callAll(readers);
});
check("a while loop shares what is declared outside it", () => {
  const readers: (() => number)[] = [];
  let shared = 0;
  while (shared < 2) {
    const own = shared++;
    readers.push(() => own * 10 + shared);
  }
  callAll(readers);
});
check("nested loops capture both counters", () => {
  const readers: (() => number)[] = [];
  for (let y = 0; y < 2; y++) for (let x = 0, z = 5; x < 2; x++, z--) readers.push(() => y * 100 + x * 10 + z);
  callAll(readers);
});
check("two closures share one variable", () => {
  const a = counter(5);
  const b = counter(0);
  console.log(a.next(), a.next(), b.next());
  a.reset();
  console.log(a.next());
});
check("a closure sees later assignments", () => {
  let name = "before";
  const read = (): string => name;
  name = "after";
  console.log(read());
});
check("a closure reads a constant declared below it", () => {
  const read = (): number => limit * 2;
  const limit = 21;
  console.log(read());
});
check("arrows that call each other", () => {
  const ping = (n: number): string => (n ? `i${pong(n - 1)}` : "");
  const pong = (n: number): string => (n ? `o${ping(n - 1)}` : "");
  console.log(ping(5));
});
check("a variable assigned only in a callback", () => {
  let last: number | undefined;
  [1, 2].forEach((n) => {
    last = n;
  });
  console.log(last);
});
check("memoising", () => {
  const known = new Map<number, number>();
  function paths(n: number): number {
    const result = known.get(n) ?? (n < 2 ? 1 : paths(n - 1) + paths(n - 2));
    known.set(n, result);
    return result;
  }
  console.log(paths(70), known.size);
});
check("a function declared in a loop", () => {
  const readers: (() => number)[] = [];
  for (let i = 0; i < 2; i++) {
    readers.push(read);
    function read(): number {
      return i;
    }
  }
  callAll(readers);
});
check("a function that replaces itself", () => {
  let step = (): string => {
    step = () => "later";
    return "first";
  };
  console.log(step(), step());
});
check("closures in a loop's condition keep their turn", () => {
  const readers: (() => number)[] = [];
  for (let i = 0; readers.push(() => i) < 4 && i++ < 9; i++) if (i === 3) continue;
  callAll(readers);
});
check("a closure declared in a case", () => {
  const readers: (() => number)[] = [];
  for (const n of [1, 2])
    switch (n) {
      case 1:
      case 2:
        const own = n * 2;
        readers.push(() => own);
    }
  console.log(readers.map((read) => read()));
});
check("a hoisted function in a loop sees that turn's constant", () => {
  const readers: (() => number)[] = [];
  for (const n of [1, 2]) {
    const own = n * 2;
    function read(): number {
      return own;
    }
    readers.push(read);
  }
  console.log(
    readers.map((read) => read()),
    readers[0] === readers[1],
  );
});
check("a lookup captured by closures", () => {
  const queue = [1, 2];
  const readers: (() => number | undefined)[] = [];
  while (queue.length > 0) {
    const next = queue.pop();
    readers.push(() => next);
  }
  console.log(readers.map((read) => read()));
});
