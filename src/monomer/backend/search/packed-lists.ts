// An index holds tens of millions of numbers. In arrays each takes ten bytes, and here under two.

const firstBlockBytes = 6;
const largestBlockBytes = 192;
const pointerBytes = 4;

/** The places, among a list's five numbers, of its first block, and of all about its last. */
const [head, cursor, end, size, last, fields] = [0, 1, 2, 3, 4, 5];

function nextSize(bytes: number): number {
  return Math.min(bytes * 2, largestBlockBytes);
}

function withRoom(numbers: Int32Array, length: number): Int32Array {
  if (length <= numbers.length) return numbers;
  const grown = new Int32Array(length * 2);
  grown.set(numbers);
  return grown;
}

/**
 * Lists of whole numbers below 2^30, each known by a number. A list is a chain of blocks, and holds
 * each value as its distance from the one before, seven bits to a byte. A zero byte ends a block early.
 */
export class PackedLists {
  private bytes = Buffer.alloc(1024);
  /** No block begins at 0, which ends a chain. */
  private used = 1;
  private states: Int32Array = new Int32Array(0);
  private count = 0;
  private scratch: Int32Array = new Int32Array(0);

  create(): number {
    const at = this.count * fields;
    const block = this.allocate(firstBlockBytes);
    this.states = withRoom(this.states, at + fields);
    this.states.set([block, block, block + firstBlockBytes, firstBlockBytes, -1], at);
    return this.count++;
  }

  /** A value that repeats the one before it is left out. */
  add(list: number, value: number): void {
    const { states } = this;
    const at = list * fields;
    const step = value - (states[at + last] ?? 0);
    if (step === 0) return;
    let code = (step << 1) ^ (step >> 31);
    let position = states[at + cursor] ?? 0;
    const limit = states[at + end] ?? 0;
    if (position + Math.ceil((32 - Math.clz32(code)) / 7) > limit) {
      const bytes = nextSize(states[at + size] ?? 0);
      position = this.allocate(bytes);
      this.bytes.writeUInt32LE(position, limit);
      states[at + end] = position + bytes;
      states[at + size] = bytes;
    }
    for (code >>>= 0; code > 127; code >>>= 7) this.bytes[position++] = (code & 127) | 128;
    this.bytes[position++] = code;
    states[at + cursor] = position;
    states[at + last] = value;
  }

  /** The result is overwritten by the next call. */
  read(list: number | undefined): Int32Array {
    const { bytes } = this;
    let block = list === undefined ? 0 : (this.states[list * fields + head] ?? 0);
    let count = 0;
    for (
      let value = -1, blockBytes = firstBlockBytes;
      block > 0;
      blockBytes = nextSize(blockBytes)
    ) {
      const values = (this.scratch = withRoom(this.scratch, count + blockBytes));
      const limit = block + blockBytes;
      for (let position = block; position < limit && bytes[position] !== 0;) {
        let code = 0;
        for (let shift = 0, byte = 128; byte > 127; shift += 7) {
          byte = bytes[position++] ?? 0;
          code |= (byte & 127) << shift;
        }
        values[count++] = value += (code >>> 1) ^ -(code & 1);
      }
      block = bytes.readUInt32LE(limit);
    }
    return this.scratch.subarray(0, count);
  }

  private allocate(blockBytes: number): number {
    const block = this.used;
    this.used += blockBytes + pointerBytes;
    if (this.used > this.bytes.length)
      this.bytes = Buffer.concat([this.bytes], Math.ceil(this.used * 1.5));
    return block;
  }
}
