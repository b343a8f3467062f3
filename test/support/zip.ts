import { crc32, deflateRawSync } from 'node:zlib';

/**
 * Writes a zip byte by byte, so that it can be one that no library would write.
 * An entry is `[name, content, { crc, size, isLink, unicodeName }]`; a name may be raw bytes, and is never flagged as UTF-8.
 */
export function rawZip(entries) {
  const locals = [];
  const directory = [];
  let offset = 0;
  for (const [rawName, content, { crc, size, isLink, unicodeName } = {}] of entries) {
    const [name, bytes] = [Buffer.from(rawName), Buffer.from(content)];
    const data = deflateRawSync(bytes);
    const shared = Buffer.alloc(26);
    shared.writeUInt16LE(20, 0);
    shared.writeUInt16LE(8, 4);
    shared.writeUInt32LE(crc ?? crc32(bytes), 10);
    shared.writeUInt32LE(data.length, 14);
    shared.writeUInt32LE(size ?? bytes.length, 18);
    shared.writeUInt16LE(name.length, 22);
    const tail = Buffer.alloc(14);
    tail.writeUInt32LE(isLink ? 0o120777 * 2 ** 16 : 0, 6);
    tail.writeUInt32LE(offset, 10);
    const extra = unicodeName ? unicodePathField(name, Buffer.from(unicodeName)) : Buffer.alloc(0);
    shared.writeUInt16LE(extra.length, 24);
    directory.push(Buffer.from('PK\x01\x02\x14\x03'), shared, tail, name, extra);
    locals.push(Buffer.from('PK\x03\x04'), shared, name, extra, data);
    offset += 30 + name.length + extra.length + data.length;
  }
  const end = Buffer.alloc(22);
  end.write('PK\x05\x06');
  end.writeUInt16LE(entries.length, 8);
  end.writeUInt16LE(entries.length, 10);
  end.writeUInt32LE(Buffer.concat(directory).length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([...locals, ...directory, end]);
}

function unicodePathField(name, inUtf8) {
  const head = Buffer.from([0x75, 0x70, 5 + inUtf8.length, 0, 1, 0, 0, 0, 0]);
  head.writeUInt32LE(crc32(name), 5);
  return Buffer.concat([head, inUtf8]);
}
