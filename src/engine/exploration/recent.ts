/** Keeps the last few results of one kind of work, by the settings that made them. */
export class Recent<Value> {
  private readonly values = new Map<string, Value>();

  constructor(private readonly capacity: number) {}

  async get(settings: unknown, make: () => Value | Promise<Value>): Promise<Value> {
    const key = JSON.stringify(settings);
    const value = this.values.has(key) ? this.values.get(key)! : await make();
    this.values.delete(key);
    this.values.set(key, value);
    if (this.values.size > this.capacity) this.values.delete(this.values.keys().next().value!);
    return value;
  }
}
