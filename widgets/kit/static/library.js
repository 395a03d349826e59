function gunzip(bytes, as = "text") {
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")))[as]();
}

// Imported, the bundle is parsed off the main thread. With a `module` of its own, it ignores any loader in the page.
function loadPlotly(fetchGzip) {
  page.plotly ??= (async () => {
    const bundle = await gunzip(await fetchGzip(), "arrayBuffer");
    const parts = ["const module = { exports: {} }, define = undefined;", bundle, "\nexport default module.exports;"];
    const address = URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
    return (await import(address).finally(() => URL.revokeObjectURL(address))).default;
  })().catch((error) => {
    page.plotly = undefined;
    throw error;
  });
  return page.plotly;
}
