/** A deep copy of plain data that shares nothing, not even between its own parts. */
export function copy<Data extends object>(data: Data): Data {
  return JSON.parse(JSON.stringify(data)) as Data;
}
