local Diary = {}
Diary.__index = Diary

function Diary.new() return setmetatable({ lines = {} }, Diary) end
function Diary:add(line) self.lines[#self.lines + 1] = line end
function Diary:text() return table.concat(self.lines, ", ") end

return Diary
