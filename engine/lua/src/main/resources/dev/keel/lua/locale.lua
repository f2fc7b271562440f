-- Lua follows the C locale of the process, which the JVM takes from the user's. A game must not.
os.setlocale("C", "numeric")
os.setlocale("C", "collate")

-- The locale of letters stays, since a window needs it for typed text. But in a Turkish one "i" has no
-- capital, and in one of single bytes a change of case would break UTF-8.
local function ascii_only(name, letters, shift)
    local others = {}
    for byte = string.byte(letters, 1), string.byte(letters, -1) do
        others[string.char(byte)] = string.char(byte + shift)
    end
    local pattern = "[" .. letters .. "]"
    return function(text)
        if type(text) == "string" or type(text) == "number" then
            return (string.gsub(text, pattern, others))
        end
        error("bad argument #1 to '" .. name .. "' (string expected, got " .. type(text) .. ")", 2)
    end
end

string.upper, string.lower = ascii_only("upper", "a-z", -32), ascii_only("lower", "A-Z", 32)

return {}
