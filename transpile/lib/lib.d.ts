// biome-ignore-all lint/suspicious/noShadowRestrictedNames: this file is where those names are declared
// biome-ignore-all lint/complexity/noBannedTypes: the type checker demands these interfaces

// The JavaScript built-ins that a mod may use. It replaces TypeScript's own library, so that what the compiler
// cannot translate does not exist in the editor. Each member has a twin of the same name in ../runtime/js, unless
// the compiler translates it in place. `@int` marks a result that is an `int` in C#, and `@as` names a twin that is
// called otherwise. `@items` marks the `concat` that takes single items.

interface Object {
  hasOwnProperty(key: string | number): boolean;
}
type Function = {};
interface CallableFunction extends Function {}
interface NewableFunction extends Function {}
type IArguments = {};

type Symbol = {};

interface SymbolConstructor {
  readonly iterator: unique symbol;
}
declare const Symbol: SymbolConstructor;

interface IteratorYieldResult<T> {
  done?: false;
  value: T;
}
/** It takes `T` so that the results of unlike iterators are stored apart. */
interface IteratorEnd<_T, TReturn> {
  done: true;
  value: 0 extends 1 & TReturn ? undefined : TReturn;
}
// biome-ignore lint/suspicious/noExplicitAny: no other default lets `Generator<T>` take a generator with any result
type Unstated = any;
type IteratorResult<T, TReturn = Unstated> = IteratorYieldResult<T> | IteratorEnd<T, TReturn>;

interface Iterator<T, TReturn = Unstated, TNext = unknown> {
  next(...value: [] | [TNext]): IteratorResult<T, TReturn>;
}
interface Iterable<T, TReturn = Unstated, TNext = unknown> {
  [Symbol.iterator](): Iterator<T, TReturn, TNext>;
}
interface IterableIterator<T, TReturn = Unstated, TNext = unknown> extends Iterator<T, TReturn, TNext> {
  [Symbol.iterator](): IterableIterator<T, TReturn, TNext>;
}
interface Generator<T = unknown, TReturn = Unstated, TNext = unknown> extends Iterator<T, TReturn, TNext> {
  return(value: TReturn): IteratorResult<T, TReturn>;
  throw(error: unknown): IteratorResult<T, TReturn>;
  [Symbol.iterator](): Generator<T, TReturn, TNext>;
}

type Partial<T> = { [P in keyof T]?: T[P] };
type Required<T> = { [P in keyof T]-?: T[P] };
type Readonly<T> = { readonly [P in keyof T]: T[P] };
type Pick<T, K extends keyof T> = { [P in K]: T[P] };
type PropertyKey = string | number | symbol;
type Omit<T, K extends PropertyKey> = Pick<T, Exclude<keyof T, K>>;

type Record<K extends PropertyKey, T> = { [P in K]: T };
type Exclude<T, U> = T extends U ? never : T;
type Extract<T, U> = T extends U ? T : never;
type NonNullable<T> = T & {};
type Parameters<T extends (...args: never) => unknown> = T extends (...args: infer P) => unknown ? P : never;
type ReturnType<T extends (...args: never) => unknown> = T extends (...args: never) => infer R ? R : never;
type Uppercase<S extends string> = intrinsic;
type Lowercase<S extends string> = intrinsic;
type Capitalize<S extends string> = intrinsic;
type Uncapitalize<S extends string> = intrinsic;
type NoInfer<T> = intrinsic;

declare const NaN: number;
declare const Infinity: number;
declare function parseInt(text: string, radix?: number): number;
declare function parseFloat(text: string): number;
declare function isNaN(value: number): boolean;
declare function isFinite(value: number): boolean;

interface ReadonlyArray<T> {
  /** @int */
  readonly length: number;
  readonly [index: number]: T;
  [Symbol.iterator](): IterableIterator<T>;
  keys(): IterableIterator<number>;
  values(): IterableIterator<T>;
  entries(): IterableIterator<[number, T]>;
  at(index: number): T | undefined;
  includes(item: T, fromIndex?: number): boolean;
  /** @int */
  indexOf(item: T, fromIndex?: number): number;
  /** @int */
  lastIndexOf(item: T, fromIndex?: number): number;
  join(separator?: string): string;
  toString(): string;
  concat(...arrays: (readonly T[])[]): T[];
  /** @items */
  concat(...items: (T | readonly T[])[]): T[];
  slice(start?: number, end?: number): T[];
  toReversed(): T[];
  toSorted(compare?: (a: T, b: T) => number): T[];
  with(index: number, value: T): T[];
  flat<U>(this: readonly (readonly U[])[]): U[];
  forEach(visit: (value: T, index: number, array: readonly T[]) => void): void;
  map<U>(convert: (value: T, index: number, array: readonly T[]) => U): U[];
  flatMap<U>(convert: (value: T, index: number, array: readonly T[]) => readonly U[]): U[];
  /** @as FlatMapMixed */
  flatMap<U>(convert: (value: T, index: number, array: readonly T[]) => U | readonly U[]): U[];
  filter<S extends T>(test: (value: T, index: number, array: readonly T[]) => value is S): S[];
  filter(test: (value: T, index: number, array: readonly T[]) => unknown): T[];
  every<S extends T>(test: (value: T, index: number, array: readonly T[]) => value is S): this is readonly S[];
  every(test: (value: T, index: number, array: readonly T[]) => unknown): boolean;
  some(test: (value: T, index: number, array: readonly T[]) => unknown): boolean;
  find<S extends T>(test: (value: T, index: number, array: readonly T[]) => value is S): S | undefined;
  find(test: (value: T, index: number, array: readonly T[]) => unknown): T | undefined;
  findLast<S extends T>(test: (value: T, index: number, array: readonly T[]) => value is S): S | undefined;
  findLast(test: (value: T, index: number, array: readonly T[]) => unknown): T | undefined;
  /** @int */
  findIndex(test: (value: T, index: number, array: readonly T[]) => unknown): number;
  /** @int */
  findLastIndex(test: (value: T, index: number, array: readonly T[]) => unknown): number;
  reduce(step: (total: T, value: T, index: number, array: readonly T[]) => T): T;
  reduce(step: (total: T, value: T, index: number, array: readonly T[]) => T, initial: T): T;
  reduce<U>(step: (total: U, value: T, index: number, array: readonly T[]) => U, initial: U): U;
  reduceRight(step: (total: T, value: T, index: number, array: readonly T[]) => T): T;
  reduceRight(step: (total: T, value: T, index: number, array: readonly T[]) => T, initial: T): T;
  reduceRight<U>(step: (total: U, value: T, index: number, array: readonly T[]) => U, initial: U): U;
}

interface Array<T> {
  /** @int */
  length: number;
  [index: number]: T;
  [Symbol.iterator](): IterableIterator<T>;
  keys(): IterableIterator<number>;
  values(): IterableIterator<T>;
  entries(): IterableIterator<[number, T]>;
  /** @int */
  push(...items: T[]): number;
  pop(): T | undefined;
  shift(): T | undefined;
  /** @int */
  unshift(...items: T[]): number;
  splice(start: number, deleteCount?: number): T[];
  splice(start: number, deleteCount: number, ...items: T[]): T[];
  reverse(): this;
  sort(compare?: (a: T, b: T) => number): this;
  fill(value: T, start?: number, end?: number): this;
  at(index: number): T | undefined;
  includes(item: T, fromIndex?: number): boolean;
  /** @int */
  indexOf(item: T, fromIndex?: number): number;
  /** @int */
  lastIndexOf(item: T, fromIndex?: number): number;
  join(separator?: string): string;
  toString(): string;
  concat(...arrays: (readonly T[])[]): T[];
  /** @items */
  concat(...items: (T | readonly T[])[]): T[];
  slice(start?: number, end?: number): T[];
  toReversed(): T[];
  toSorted(compare?: (a: T, b: T) => number): T[];
  with(index: number, value: T): T[];
  flat<U>(this: readonly (readonly U[])[]): U[];
  forEach(visit: (value: T, index: number, array: T[]) => void): void;
  map<U>(convert: (value: T, index: number, array: T[]) => U): U[];
  flatMap<U>(convert: (value: T, index: number, array: T[]) => readonly U[]): U[];
  /** @as FlatMapMixed */
  flatMap<U>(convert: (value: T, index: number, array: T[]) => U | readonly U[]): U[];
  filter<S extends T>(test: (value: T, index: number, array: T[]) => value is S): S[];
  filter(test: (value: T, index: number, array: T[]) => unknown): T[];
  every<S extends T>(test: (value: T, index: number, array: T[]) => value is S): this is S[];
  every(test: (value: T, index: number, array: T[]) => unknown): boolean;
  some(test: (value: T, index: number, array: T[]) => unknown): boolean;
  find<S extends T>(test: (value: T, index: number, array: T[]) => value is S): S | undefined;
  find(test: (value: T, index: number, array: T[]) => unknown): T | undefined;
  findLast<S extends T>(test: (value: T, index: number, array: T[]) => value is S): S | undefined;
  findLast(test: (value: T, index: number, array: T[]) => unknown): T | undefined;
  /** @int */
  findIndex(test: (value: T, index: number, array: T[]) => unknown): number;
  /** @int */
  findLastIndex(test: (value: T, index: number, array: T[]) => unknown): number;
  reduce(step: (total: T, value: T, index: number, array: T[]) => T): T;
  reduce(step: (total: T, value: T, index: number, array: T[]) => T, initial: T): T;
  reduce<U>(step: (total: U, value: T, index: number, array: T[]) => U, initial: U): U;
  reduceRight(step: (total: T, value: T, index: number, array: T[]) => T): T;
  reduceRight(step: (total: T, value: T, index: number, array: T[]) => T, initial: T): T;
  reduceRight<U>(step: (total: U, value: T, index: number, array: T[]) => U, initial: U): U;
}

/** What `Array(length)` gives. An array cannot have holes, so it must be filled, by `fill` or a loop, or iterated over at once. */
interface UnfilledArray {
  [Symbol.iterator](): IterableIterator<undefined>;
  keys(): IterableIterator<number>;
  fill<T>(value: T): T[];
}

interface ArrayConstructor {
  new (length: number): UnfilledArray & never[];
  new <T>(length: number): T[];
  new <T>(): T[];
  (length: number): UnfilledArray & never[];
  <T>(length: number): T[];
  of<T>(...items: T[]): T[];
  from<T>(items: Iterable<T>): T[];
  from<T, U>(items: Iterable<T>, convert: (value: T, index: number) => U): U[];
  from<U>(size: { readonly length: number }, make: (value: undefined, index: number) => U): U[];
  from(size: { readonly length: number }): undefined[];
  isArray(value: unknown): value is readonly unknown[];
}
declare const Array: ArrayConstructor;

interface ObjectConstructor {
  keys(object: {}): string[];
  values<T>(object: { readonly [key: string]: T } | readonly T[]): T[];
  values<T extends object>(object: T): T[keyof T][];
  entries<T>(object: { readonly [key: string]: T } | readonly T[]): [string, T][];
  entries<T extends object>(object: T): [string, T[keyof T]][];
  fromEntries<T>(entries: Iterable<readonly [string | number, T]>): { [key: string]: T };
  hasOwn(object: object, key: string | number): boolean;
  assign<T extends object, U>(target: T, source: U): T & U;
  assign<T extends object, U, V>(target: T, first: U, second: V): T & U & V;
  freeze<
    T extends { readonly [key: string]: U | null | undefined | object },
    U extends string | bigint | number | boolean,
  >(object: T): Readonly<T>;
  freeze<T>(object: T): Readonly<T>;
  is(a: unknown, b: unknown): boolean;
}
declare const Object: ObjectConstructor;

interface JSON {
  /** The result is checked against the type that it is given, as by `as T`. A `TypeError` names the path of any misfit. */
  parse<T = unknown>(text: string): T;
  stringify(value: unknown, replacer?: null, space?: string | number): string;
}
declare const JSON: JSON;

interface String {
  /** @int */
  readonly length: number;
  readonly [index: number]: string;
  [Symbol.iterator](): IterableIterator<string>;
  at(index: number): string | undefined;
  charAt(index: number): string;
  charCodeAt(index: number): number;
  codePointAt(index: number): number | undefined;
  /** @int */
  indexOf(part: string, position?: number): number;
  /** @int */
  lastIndexOf(part: string, position?: number): number;
  includes(part: string, position?: number): boolean;
  startsWith(part: string, position?: number): boolean;
  endsWith(part: string, endPosition?: number): boolean;
  slice(start?: number, end?: number): string;
  substring(start: number, end?: number): string;
  split(separator: string, limit?: number): string[];
  split(separator: RegExp, limit?: number): string[];
  search(pattern: RegExp): number;
  match(pattern: RegExp): RegExpMatchArray | null;
  matchAll(pattern: RegExp): IterableIterator<RegExpExecArray>;
  concat(...texts: string[]): string;
  repeat(count: number): string;
  padStart(length: number, filler?: string): string;
  padEnd(length: number, filler?: string): string;
  replace(part: string, replacement: string): string;
  replace(pattern: string | RegExp, replacement: string): string;
  replace(pattern: string | RegExp, replacer: (match: string, ...groups: string[]) => string): string;
  replace<Rest extends unknown[]>(pattern: string | RegExp, replacer: (match: string, ...rest: Rest) => string): string;
  replaceAll(part: string, replacement: string): string;
  replaceAll(pattern: string | RegExp, replacement: string): string;
  replaceAll(pattern: string | RegExp, replacer: (match: string, ...groups: string[]) => string): string;
  replaceAll<Rest extends unknown[]>(
    pattern: string | RegExp,
    replacer: (match: string, ...rest: Rest) => string,
  ): string;
  trim(): string;
  trimStart(): string;
  trimEnd(): string;
  /** @as TrimStart */
  trimLeft(): string;
  /** @as TrimEnd */
  trimRight(): string;
  substr(start: number, length?: number): string;
  toLowerCase(): string;
  toUpperCase(): string;
  toString(): string;
}

interface StringConstructor {
  (value: unknown): string;
  fromCharCode(...codes: number[]): string;
  fromCodePoint(...codePoints: number[]): string;
}
declare const String: StringConstructor;

interface RegExp {
  readonly source: string;
  readonly flags: string;
  readonly global: boolean;
  readonly ignoreCase: boolean;
  readonly multiline: boolean;
  readonly sticky: boolean;
  lastIndex: number;
  test(text: string): boolean;
  exec(text: string): RegExpExecArray | null;
  toString(): string;
}
interface RegExpConstructor {
  /** Both must be constants, because the pattern is translated when it is compiled. */
  new (source: string, flags?: string): RegExp;
  readonly prototype: RegExp;
}
declare const RegExp: RegExpConstructor;

interface RegExpMatchArray extends Array<string> {
  0: string;
  readonly index?: number;
  readonly input?: string;
  readonly groups?: { [name: string]: string };
}
interface RegExpExecArray extends Array<string> {
  0: string;
  readonly index: number;
  readonly input: string;
  readonly groups?: { [name: string]: string };
}

interface Number {
  toFixed(fractionDigits?: number): string;
  toExponential(fractionDigits?: number): string;
  toPrecision(precision?: number): string;
  toString(radix?: number): string;
}

interface NumberConstructor {
  (value: unknown): number;
  readonly EPSILON: number;
  readonly MAX_SAFE_INTEGER: number;
  readonly MIN_SAFE_INTEGER: number;
  readonly MAX_VALUE: number;
  readonly MIN_VALUE: number;
  readonly NaN: number;
  readonly NEGATIVE_INFINITY: number;
  readonly POSITIVE_INFINITY: number;
  isFinite(value: number): boolean;
  isFinite(value: unknown): boolean;
  isInteger(value: number): boolean;
  isInteger(value: unknown): boolean;
  isSafeInteger(value: number): boolean;
  isSafeInteger(value: unknown): boolean;
  isNaN(value: number): boolean;
  isNaN(value: unknown): boolean;
  parseFloat(text: string): number;
  parseInt(text: string, radix?: number): number;
}
declare const Number: NumberConstructor;

interface Boolean {
  toString(): string;
}

type BooleanConstructor = (value: unknown) => boolean;
declare const Boolean: BooleanConstructor;

/** A signed 64-bit integer. A result outside that range throws a `RangeError`. */
interface BigInt {
  toString(radix?: number): string;
}

type BigIntConstructor = (value: number | string | boolean | bigint) => bigint;
declare const BigInt: BigIntConstructor;

interface Math {
  readonly E: number;
  readonly LN2: number;
  readonly LN10: number;
  readonly LOG2E: number;
  readonly LOG10E: number;
  readonly PI: number;
  readonly SQRT1_2: number;
  readonly SQRT2: number;
  abs(x: number): number;
  sign(x: number): number;
  ceil(x: number): number;
  floor(x: number): number;
  round(x: number): number;
  trunc(x: number): number;
  fround(x: number): number;
  max(...values: number[]): number;
  min(...values: number[]): number;
  imul(x: number, y: number): number;
  clz32(x: number): number;
  sqrt(x: number): number;
  cbrt(x: number): number;
  hypot(...values: number[]): number;
  pow(x: number, y: number): number;
  exp(x: number): number;
  log(x: number): number;
  log2(x: number): number;
  log10(x: number): number;
  sin(x: number): number;
  cos(x: number): number;
  tan(x: number): number;
  asin(x: number): number;
  acos(x: number): number;
  atan(x: number): number;
  atan2(y: number, x: number): number;
  sinh(x: number): number;
  cosh(x: number): number;
  tanh(x: number): number;
  random(): number;
}
declare const Math: Math;

interface ReadonlyMap<K, V> {
  /** @int */
  readonly size: number;
  [Symbol.iterator](): IterableIterator<[K, V]>;
  keys(): IterableIterator<K>;
  values(): IterableIterator<V>;
  entries(): IterableIterator<[K, V]>;
  get(key: K): V | undefined;
  has(key: K): boolean;
  forEach(visit: (value: V, key: K, map: ReadonlyMap<K, V>) => void): void;
}

interface Map<K, V> {
  /** @int */
  readonly size: number;
  [Symbol.iterator](): IterableIterator<[K, V]>;
  keys(): IterableIterator<K>;
  values(): IterableIterator<V>;
  entries(): IterableIterator<[K, V]>;
  get(key: K): V | undefined;
  has(key: K): boolean;
  forEach(visit: (value: V, key: K, map: Map<K, V>) => void): void;
  set(key: K, value: V): this;
  delete(key: K): boolean;
  clear(): void;
}

interface MapConstructor {
  new <K, V>(entries?: readonly (readonly [K, V])[]): Map<K, V>;
  new <K, V>(entries: Iterable<readonly [K, V]>): Map<K, V>;
  readonly prototype: Map<unknown, unknown>;
}
declare const Map: MapConstructor;

interface ReadonlySet<T> {
  /** @int */
  readonly size: number;
  [Symbol.iterator](): IterableIterator<T>;
  keys(): IterableIterator<T>;
  values(): IterableIterator<T>;
  entries(): IterableIterator<[T, T]>;
  has(value: T): boolean;
  forEach(visit: (value: T, sameValue: T, set: ReadonlySet<T>) => void): void;
}

interface Set<T> {
  /** @int */
  readonly size: number;
  [Symbol.iterator](): IterableIterator<T>;
  keys(): IterableIterator<T>;
  values(): IterableIterator<T>;
  entries(): IterableIterator<[T, T]>;
  has(value: T): boolean;
  forEach(visit: (value: T, sameValue: T, set: Set<T>) => void): void;
  add(value: T): this;
  delete(value: T): boolean;
  clear(): void;
}

interface SetConstructor {
  new <T>(values?: readonly T[]): Set<T>;
  new <T>(values: Iterable<T>): Set<T>;
  readonly prototype: Set<unknown>;
}
declare const Set: SetConstructor;

interface WeakMap<K extends object, V> {
  get(key: K): V | undefined;
  has(key: K): boolean;
  set(key: K, value: V): this;
  delete(key: K): boolean;
}
interface WeakMapConstructor {
  new <K extends object, V>(entries?: readonly (readonly [K, V])[]): WeakMap<K, V>;
}
declare const WeakMap: WeakMapConstructor;

interface WeakSet<T extends object> {
  has(value: T): boolean;
  add(value: T): this;
  delete(value: T): boolean;
}
interface WeakSetConstructor {
  new <T extends object>(values?: readonly T[]): WeakSet<T>;
}
declare const WeakSet: WeakSetConstructor;

interface TypedArray<Name> {
  /** Only tells the kinds apart. */
  readonly typedArrayBrand?: Name;
  /** @int */
  readonly length: number;
  [index: number]: number;
  [Symbol.iterator](): IterableIterator<number>;
  keys(): IterableIterator<number>;
  values(): IterableIterator<number>;
  entries(): IterableIterator<[number, number]>;
  at(index: number): number | undefined;
  set(items: readonly number[] | TypedArray<unknown>, offset?: number): void;
  fill(value: number, start?: number, end?: number): this;
  reverse(): this;
  sort(compare?: (a: number, b: number) => number): this;
  slice(start?: number, end?: number): this;
  subarray(start?: number, end?: number): this;
  includes(item: number, fromIndex?: number): boolean;
  /** @int */
  indexOf(item: number, fromIndex?: number): number;
  join(separator?: string): string;
  toString(): string;
  forEach(visit: (value: number, index: number, array: this) => void): void;
  map(convert: (value: number, index: number, array: this) => number): this;
  filter(test: (value: number, index: number, array: this) => unknown): this;
  every(test: (value: number, index: number, array: this) => unknown): boolean;
  some(test: (value: number, index: number, array: this) => unknown): boolean;
  /** @int */
  findIndex(test: (value: number, index: number, array: this) => unknown): number;
  reduce(step: (total: number, value: number, index: number, array: this) => number): number;
  reduce<U>(step: (total: U, value: number, index: number, array: this) => U, initial: U): U;
}
interface TypedArrayConstructor<T> {
  new (length?: number): T;
  new (items: Iterable<number>): T;
  readonly prototype: T;
  of(...items: number[]): T;
  from(items: Iterable<number>): T;
  from<U>(items: Iterable<U>, convert: (value: U, index: number) => number): T;
  from(size: { readonly length: number }, make: (value: undefined, index: number) => number): T;
}
interface Int8Array extends TypedArray<"Int8"> {}
declare const Int8Array: TypedArrayConstructor<Int8Array>;
interface Uint8Array extends TypedArray<"Uint8"> {}
declare const Uint8Array: TypedArrayConstructor<Uint8Array>;
interface Uint8ClampedArray extends TypedArray<"Uint8Clamped"> {}
declare const Uint8ClampedArray: TypedArrayConstructor<Uint8ClampedArray>;
interface Int16Array extends TypedArray<"Int16"> {}
declare const Int16Array: TypedArrayConstructor<Int16Array>;
interface Uint16Array extends TypedArray<"Uint16"> {}
declare const Uint16Array: TypedArrayConstructor<Uint16Array>;
interface Int32Array extends TypedArray<"Int32"> {}
declare const Int32Array: TypedArrayConstructor<Int32Array>;
interface Uint32Array extends TypedArray<"Uint32"> {}
declare const Uint32Array: TypedArrayConstructor<Uint32Array>;
interface Float32Array extends TypedArray<"Float32"> {}
declare const Float32Array: TypedArrayConstructor<Float32Array>;
interface Float64Array extends TypedArray<"Float64"> {}
declare const Float64Array: TypedArrayConstructor<Float64Array>;

interface Error {
  name: string;
  message: string;
  /** The name and message, then the `.ts` file and line of each function between the throw and the catch. */
  stack?: string;
  toString(): string;
}
interface ErrorConstructor {
  new (message?: string): Error;
  (message?: string): Error;
  readonly prototype: Error;
}
declare const Error: ErrorConstructor;

interface TypeError extends Error {}
interface TypeErrorConstructor {
  new (message?: string): TypeError;
  (message?: string): TypeError;
  readonly prototype: TypeError;
}
declare const TypeError: TypeErrorConstructor;

interface RangeError extends Error {}
interface RangeErrorConstructor {
  new (message?: string): RangeError;
  (message?: string): RangeError;
  readonly prototype: RangeError;
}
declare const RangeError: RangeErrorConstructor;

interface SyntaxError extends Error {}
interface SyntaxErrorConstructor {
  new (message?: string): SyntaxError;
  (message?: string): SyntaxError;
  readonly prototype: SyntaxError;
}
declare const SyntaxError: SyntaxErrorConstructor;

/** In a plugin, these write to the BepInEx log. */
interface Console {
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  debug(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
}
declare const console: Console;

interface Performance {
  /** Milliseconds on a clock that never goes back. */
  now(): number;
}
declare const performance: Performance;
