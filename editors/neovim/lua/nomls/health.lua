local M = {}
local health = vim.health

local function run(program, ...)
  return vim.system({ program, ... }, { text = true }):wait(30000)
end

local function check_models(program)
  local listed = run(program, 'models', '--format', 'json')
  if listed.code ~= 0 then
    return health.error('`nomls models` failed: ' .. vim.trim(listed.stderr))
  end
  for _, model in ipairs(vim.json.decode(listed.stdout, { luanil = { object = true } })) do
    if model.folder then
      health.ok(('%s model: %s (%.0f MB)'):format(model.role, model.source, model.size / 1e6))
    else
      health.warn(('%s model: %s is not on disk'):format(model.role, model.source), 'Run `nomls models download`.')
    end
  end
end

function M.check()
  health.start('nomls')
  if vim.fn.has('nvim-0.11') == 0 then
    return health.error('Neovim 0.11 or later is needed')
  end

  local cmd = vim.lsp.config.nomls.cmd
  local program = type(cmd) == 'table' and cmd[1] or require('nomls').program()
  if vim.fn.executable(program) == 0 then
    return health.error(('`%s` was not found'):format(program), 'Run `make install` in your copy of nomls.')
  end
  health.ok(('%s at %s'):format(vim.trim(run(program, '--version').stdout), vim.fn.exepath(program)))
  check_models(program)

  if #vim.lsp.get_clients({ name = 'nomls' }) > 0 then
    health.ok('The server is running')
  else
    health.info("The server is not running. After `vim.lsp.enable('nomls')`, it starts with the first document.")
  end
end

return M
