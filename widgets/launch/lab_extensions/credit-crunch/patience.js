// anywidget drops every update to a widget that took over 2 s to load, as one can on a slow machine.
{
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (wait) => timeout(wait === 2000 ? 600000 : wait);
}
