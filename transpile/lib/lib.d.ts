// biome-ignore-all lint/suspicious/noShadowRestrictedNames: this file is where those names are declared
// biome-ignore-all lint/complexity/noBannedTypes: the type checker demands these interfaces

// The JavaScript built-ins that a mod may use. It replaces TypeScript's own library, so that what the compiler
// cannot translate does not exist in the editor. Each member has a twin of the same name in ../runtime/js, unless
// the compiler translates it in place. `@int` marks a result that is an `int` in C#.

type Object = {};
type Function = {};
interface CallableFunction extends Function {}
interface NewableFunction extends Function {}
type IArguments = {};
type RegExp = {};
type Symbol = {};

interface SymbolConstructor {
  readonly iterator: unique symbol;
}
declare const Symbol: SymbolConstructor;

interface IteratorYieldResult<T> {
  done?: false;
  value: T;
}
interface IteratorReturnResult<TReturn> {
  done: true;
  value: TReturn;
}
type IteratorResult<T, TReturn = unknown> = IteratorYieldResult<T> | IteratorReturnResult<TReturn>;

/** Only for `for-of`, spread and `Array.from`: an iterator cannot be stored or stepped by hand. */
interface Iterator<T, TReturn = unknown, TNext = unknown> {
  next(...value: [] | [TNext]): IteratorResult<T, TReturn>;
}
interface Iterable<T, TReturn = unknown, TNext = unknown> {
  [Symbol.iterator](): Iterator<T, TReturn, TNext>;
}
interface IterableIterator<T, TReturn = unknown, TNext = unknown> extends Iterator<T, TReturn, TNext> {
  [Symbol.iterator](): IterableIterator<T, TReturn, TNext>;
}

type Partial<T> = { [P in keyof T]?: T[P] };
type Required<T> = { [P in keyof T]-?: T[P] };
type Readonly<T> = { readonly [P in keyof T]: T[P] };
type Pick<T, K extends keyof T> = { [P in K]: T[P] };
type PropertyKey = string | number | symbol;
type Omit<T, K extends PropertyKey> = Pick<T, Exclude<keyof T, K>>;
/** The keys must be a fixed set of names. For any other keys, use a `Map`. */
type Record<K extends PropertyKey, T> = { [P in K]: T };
type Exclude<T, U> = T extends U ? never : T;
type Extract<T, U> = T extends U ? T : never;
type NonNullable<T> = T & {};
type Parameters<T extends (...args: never) => unknown> = T extends (...args: infer P) => unknown ? P : never;
type ReturnType<T extends (...args: never) => unknown> = T extends (...args: never) => infer R ? R : never;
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
  slice(start?: number, end?: number): T[];
  toReversed(): T[];
  toSorted(compare?: (a: T, b: T) => number): T[];
  with(index: number, value: T): T[];
  flat<U>(this: readonly (readonly U[])[]): U[];
  forEach(visit: (value: T, index: number, array: readonly T[]) => void): void;
  map<U>(convert: (value: T, index: number, array: readonly T[]) => U): U[];
  flatMap<U>(convert: (value: T, index: number, array: readonly T[]) => readonly U[]): U[];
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
  slice(start?: number, end?: number): T[];
  toReversed(): T[];
  toSorted(compare?: (a: T, b: T) => number): T[];
  with(index: number, value: T): T[];
  flat<U>(this: readonly (readonly U[])[]): U[];
  forEach(visit: (value: T, index: number, array: T[]) => void): void;
  map<U>(convert: (value: T, index: number, array: T[]) => U): U[];
  flatMap<U>(convert: (value: T, index: number, array: T[]) => readonly U[]): U[];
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

interface ArrayConstructor {
  /** Only as `new Array<T>(length).fill(value)`, because an array cannot have holes. */
  new <T = number>(length: number): T[];
  from<T>(items: Iterable<T>): T[];
  from<T, U>(items: Iterable<T>, convert: (value: T, index: number) => U): U[];
  from<U>(size: { readonly length: number }, make: (value: undefined, index: number) => U): U[];
  isArray(value: unknown): value is readonly unknown[];
}
declare const Array: ArrayConstructor;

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
  concat(...texts: string[]): string;
  repeat(count: number): string;
  padStart(length: number, filler?: string): string;
  padEnd(length: number, filler?: string): string;
  replace(part: string, replacement: string): string;
  replaceAll(part: string, replacement: string): string;
  trim(): string;
  trimStart(): string;
  trimEnd(): string;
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
}
declare const Set: SetConstructor;

interface Error {
  name: string;
  message: string;
  /** The name and message, then the `.ts` file and line of each function between the throw and the catch. */
  stack?: string;
}
interface ErrorConstructor {
  new (message?: string): Error;
  readonly prototype: Error;
}
declare const Error: ErrorConstructor;

interface TypeError extends Error {}
interface TypeErrorConstructor {
  new (message?: string): TypeError;
  readonly prototype: TypeError;
}
declare const TypeError: TypeErrorConstructor;

interface RangeError extends Error {}
interface RangeErrorConstructor {
  new (message?: string): RangeError;
  readonly prototype: RangeError;
}
declare const RangeError: RangeErrorConstructor;

/** In a plugin, these write to the BepInEx log. */
interface Console {
  log(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
}
declare const console: Console;

interface Performance {
  /** Milliseconds on a clock that never goes back. */
  now(): number;
}
declare const performance: Performance;
