/** Has the callers that load one address at the same time share a request, as the rows of a list do. */
export function shared<T>(load: (url: string) => Promise<T>): (url: string) => Promise<T> {
  const loading = new Map<string, Promise<T>>();
  return (url) => {
    const result = loading.get(url) ?? load(url).finally(() => loading.delete(url));
    loading.set(url, result);
    return result;
  };
}
