export function report(line: string): void {
  console.log(`• ${line}`);
}
