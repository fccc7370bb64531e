import { check, opaque, printThrown, traced } from "../check";

class ChestError extends Error {
  constructor(
    readonly slot: number,
    reason: string,
  ) {
    super(`slot ${slot}: ${reason}`);
    this.name = "ChestError";
  }
}

class FullChestError extends ChestError {
  constructor() {
    super(32, "full");
  }
}

class QuietError extends Error {}

function fail(message: string): never {
  throw new Error(message);
}

function attempt(run: () => number): void {
  try {
    console.log(run());
  } catch (error) {
    console.log(`caught ${error}`);
  }
}

check("catching an error", () => {
  try {
    fail("boom");
  } catch (error) {
    if (error instanceof Error) console.log(error.name, error.message, String(error));
  }
});
check("catch without a variable", () => {
  try {
    fail("x");
  } catch {
    console.log("caught");
  }
});
check("errors as text", () =>
  console.log(
    `${new Error()}`,
    `${new TypeError("t")}`,
    `${new RangeError("")}`,
    `${new QuietError("q")}`,
    new QuietError().message.length,
  ),
);
check("errors of our own", () => {
  try {
    throw new FullChestError();
  } catch (error) {
    console.log(error instanceof FullChestError, error instanceof Error, error instanceof TypeError, `${error}`);
    if (error instanceof ChestError) console.log(error.slot);
  }
});
check("an error's message may change", () => {
  const error = new RangeError("low");
  error.message += "er";
  attempt(() => {
    throw error;
  });
});
check("a cast of the caught value", () => {
  try {
    fail("cast");
  } catch (error) {
    console.log((error as Error).message);
  }
});
check("rethrowing keeps identity", () => {
  const original = new Error("same");
  try {
    try {
      throw original;
    } catch (error) {
      throw error;
    }
  } catch (error) {
    console.log(error === original);
  }
});
check("throwing what is not an error", () => {
  for (const value of ["text", 4, false, undefined]) {
    try {
      throw value;
    } catch (error) {
      console.log(typeof error, error);
    }
  }
});
check("finally runs after the returned value is taken", () =>
  attempt(() => {
    let n = 1;
    try {
      return traced("returning", n);
    } finally {
      console.log(++n);
    }
  }),
);
check("finally runs on break and continue", () => {
  for (let i = 0; i < 5; i++) {
    try {
      if (i === 0) continue;
      if (i === 2) break;
    } finally {
      console.log("left", i);
    }
  }
});
check("nested finally blocks unwind in order", () =>
  attempt(() => {
    try {
      try {
        return fail("deep");
      } finally {
        console.log("inner");
      }
    } finally {
      console.log("outer");
    }
  }),
);
check("an error in catch still runs finally", () =>
  attempt(() => {
    try {
      return fail("first");
    } catch {
      return fail("second");
    } finally {
      console.log("cleanup");
    }
  }),
);
check("an error in finally replaces the first", () =>
  attempt(() => {
    try {
      return fail("lost");
    } finally {
      fail("kept");
    }
  }),
);
check("a labelled jump out of a catch", () => {
  outer: for (const a of [1, 2]) {
    for (const b of [1, 2]) {
      try {
        fail(`${a}${b}`);
      } catch (error) {
        console.log(`${error}`);
        continue outer;
      } finally {
        console.log("finally");
      }
    }
  }
});
check("a never function in an expression", () => {
  attempt(() => [5][0] ?? fail("missing"));
  attempt(() => [5][1] ?? fail("missing"));
  attempt(() => (opaque(true) ? fail("branch") : 1));
});
check("using a missing object is a TypeError", () => {
  const chests: ChestError[] = [];
  printThrown(() => console.log(chests[0]!.slot));
  printThrown(() => console.log(opaque<string | undefined>(undefined)!.length));
});
check("an assignment that throws does not happen", () => {
  let n = 1;
  printThrown(() => {
    n = n++ + fail("x");
  });
  console.log(n);
});
check("an error passes through callbacks", () =>
  attempt(() => [1, 2].map((n) => (n === 2 ? fail(`at ${n}`) : n)).length),
);
check("a closure keeps the caught value", () => {
  const later: (() => string)[] = [];
  for (const word of ["a", "b"]) {
    try {
      fail(word);
    } catch (error) {
      later.push(() => `${error}`);
    }
  }
  console.log(later.map((read) => read()));
});

class Loud extends Error {
  toString(): string {
    return `${this.stack?.split("\n")[0]}!`;
  }
}

check("a stack starts with the name and the message", () => {
  const errors: Error[] = [new RangeError("too far"), new Error(), new Loud("noise")];
  for (const error of errors) console.log(error.stack?.split("\n")[0], String(error));
  errors[0]!.stack = "replaced";
  console.log(errors[0]!.stack);
});
