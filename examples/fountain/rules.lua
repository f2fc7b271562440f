local score = 0

function update()
    if Input:wasPressed("Burst") then
        local spark = world:spawn("Spark")
        score = score + OrxConfig:integer(spark.name, "Worth")
        print("score", score)
    end
end
